# Aria the Melodious Diva

from duelhall.effects.conditions import Is
from duelhall.effects.patterns import IS_DESTROYED_BY_BATTLE
from duelhall.effects.selections import All, Each
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import InArchetype, SummonedBy
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        Prohibit(
            On("targeted", card=Each()),
            cards=All(Cards((InArchetype("Melodious"), MONSTER), places=("monsters",), whose="you")),
        ),
        Prohibit(
            IS_DESTROYED_BY_BATTLE,
            cards=All(Cards((InArchetype("Melodious"), MONSTER), places=("monsters",), whose="you")),
        ),
    ),
    conditions=(Is(ThisIn(Cards((SummonedBy(("special",)),), places=FIELD)), Cards(places=FIELD)),),
)
