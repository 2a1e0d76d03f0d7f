# Unleash Your Power!

from duelhall.effects.selections import All
from duelhall.effects.summons import GainGeminiEffects
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(action=GainGeminiEffects(All(Cards((OfKind(("gemini",)), MONSTER), ("monsters",), "you"))))
