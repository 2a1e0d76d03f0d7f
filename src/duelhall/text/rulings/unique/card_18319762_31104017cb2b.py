# Revealer of the Ice Barrier

from duelhall.effects.actions import Banish
from duelhall.effects.costs import OtherCost
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing, ThisIn
from duelhall.text.rewriting import MONSTER, changed

_DISCARD = OtherCost(
    On("activated", All(Cards((InArchetype("Ice Barrier"), MONSTER))), player="you"),
    "discard",
    Cards(places=("hand",)),
    price=Banish(ThisIn(Cards((), ("grave",), "you"))),
    of_one=True,
)

READING = Standing((_DISCARD, changed(_DISCARD, payment="send")))
