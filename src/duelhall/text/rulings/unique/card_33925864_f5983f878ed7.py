# Kashtira Big Bang
from duelhall.effects.actions import Banish, By, If
from duelhall.effects.amounts import Count, Excess
from duelhall.effects.conditions import Compare, Exists, Or
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, OfKind
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

_YOURS = Cards((MONSTER,), ("monsters",), "you")
READING = Ability(
    Lead(
        conditions=(
            Exists(Cards((InArchetype("Kashtira"), OfKind(("xyz",)), MONSTER), ("monsters",))),
            Or(
                tuple(
                    Compare(Count(All(Cards((MONSTER,), ("monsters",), whose))), ">", 1)
                    for whose in ("you", "opponent")
                )
            ),
        )
    ),
    action=By(
        "both",
        If(Compare(Count(All(_YOURS)), ">", 1), Banish(Choose(_YOURS, Excess(Count(All(_YOURS)), 1)), face_down=True)),
    ),
    punctuated=True,
)
