# Timegazer Magician

from duelhall.effects.conditions import Exists, Not
from duelhall.effects.terms import Cards
from duelhall.effects.zones import PlacedOnlyIf
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER

READING = Whole((PlacedOnlyIf("", Not(Exists(Cards((MONSTER,), places=("monsters",), whose="you")))),))
