from duelhall.effects.actions import Tribute
from duelhall.effects.amounts import Count
from duelhall.effects.conditions import And, Compare, Is
from duelhall.effects.script import Procedure, SummonLimit
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Showing
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER, either_way_up, merge

# Zefraath


_YOURS = Cards((MONSTER,), ("monsters",), "you")
_FACE_UP = Is(This(), Cards((Showing("face-up"),), ("extra",), "you"))
_ENOUGH = Compare(Count(All(either_way_up(merge(_YOURS, Cards((InArchetype("Zefra"),)))))), ">=", 3)

READING = Whole(
    (SummonLimit("", only_by=("procedure",)), Procedure("", ("extra",), And((_FACE_UP, _ENOUGH)), Tribute(All(_YOURS))))
)
