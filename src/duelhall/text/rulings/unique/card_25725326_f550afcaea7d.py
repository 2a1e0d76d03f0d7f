# Prank-Kids Meow-Meow-Mu

from duelhall.effects.actions import Banish
from duelhall.effects.conditions import During
from duelhall.effects.costs import OtherCost
from duelhall.effects.selections import All, Each
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among, InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing, ThisIn
from duelhall.text.rewriting import MONSTER

_PRANK_KID = All(Cards((InArchetype("Prank-Kids"), MONSTER)))

READING = Standing(
    (
        OtherCost(
            On("activated", _PRANK_KID, player="you", no_tag=("card",), origins=("monsters",)),
            "tribute",
            Cards((Among(Each()),)),
            price=Banish(ThisIn(Cards((), (*FIELD, "grave"), "you"))),
            during=During(whose="opponent"),
        ),
    )
)
