"""Whole sentences."""

from duelhall.effects.actions import Destroy, Draw
from duelhall.text.lower.meanings import action, sentence
from duelhall.text.phrases import Ability

action("draw(object:card(count:#number))", Draw)
action("destroy(object:{cards})", Destroy)
sentence("sentence(effect:{action})", lambda done: Ability(action=done))
