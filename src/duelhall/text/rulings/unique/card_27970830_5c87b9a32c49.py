# Gateway of the Six

from duelhall.effects.actions import RemoveCounters, ToHand
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import InArchetype
from duelhall.text.phrases import Ability, Yours
from duelhall.text.rewriting import MONSTER

READING = Ability(
    cost=RemoveCounters(All(Cards(places=FIELD, whose="you")), "Bushido", count=4),
    action=ToHand(Yours(Choose(Cards((InArchetype("Six Samurai"), MONSTER), places=("deck", "grave"), whose="you")))),
)
