# Nova Summoner

from duelhall.effects.actions import SpecialSummon
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Named
from duelhall.text.phrases import Alternative

READING = Alternative(
    Exists(Cards((Named("The Sanctuary in the Sky"),), places=FIELD)),
    SpecialSummon(Choose(Cards((Named("Airknight Parshath"),)))),
)
