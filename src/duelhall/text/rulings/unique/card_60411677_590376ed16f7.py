# Anubis the Last Judge

from duelhall.effects.amounts import Count
from duelhall.effects.conditions import Compare
from duelhall.effects.decks import Arrange
from duelhall.effects.group_rules import Unlike
from duelhall.effects.script import Procedure, SummonLimit
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, Named, OfKind
from duelhall.text.phrases import Whole

_RELICS = Cards((Either((Named("Temple of the Kings"), OfKind(("trap",)))),), ("grave",), "you")
_APART = (Unlike("name"),)
READING = Whole(
    (
        SummonLimit("", only_by=("procedure",), first=True),
        Procedure(
            "",
            ("hand", "grave"),
            Compare(Count(All(_RELICS), _APART), ">=", 3),
            Arrange(Choose(_RELICS, 2, rules=_APART), bottom=True),
        ),
    )
)
