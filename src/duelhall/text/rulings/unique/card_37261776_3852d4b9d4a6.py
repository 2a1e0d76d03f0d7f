# Salamangreat Violet Chimera

from duelhall.effects.conditions import During, Is
from duelhall.effects.selections import Foe, This
from duelhall.effects.statics import SetStat
from duelhall.effects.summons import MadeWith
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Named, SummonedBy
from duelhall.text.phrases import Standing, ThisIn
from duelhall.text.rulings.unique import OWN_NAME

READING = Standing(
    (SetStat(Foe(This()), ("atk",), 0),),
    (
        Is(
            ThisIn(Cards((SummonedBy(("fusion",)), MadeWith(Cards((Named(OWN_NAME),)))), FIELD)),
            Cards(places=("monsters",)),
        ),
        During(("damage calculation",)),
    ),
)
