# Felgrand Dragon

from duelhall.effects.conditions import MovedSo
from duelhall.effects.script import SummonLimit
from duelhall.effects.terms import FIELD
from duelhall.effects.triggers import On
from duelhall.text.phrases import Whole

READING = Whole(
    (SummonLimit("", forbidden=("special",), unless=MovedSo(On("moved", origins=FIELD, destinations=("grave",)))),)
)
