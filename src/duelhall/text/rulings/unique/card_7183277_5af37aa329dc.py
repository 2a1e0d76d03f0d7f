# Aurkus, Lightsworn Druid

from duelhall.effects.selections import All, Each
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        Prohibit(
            On("targeted", card=Each()),
            cards=All(Cards((InArchetype("Lightsworn"), MONSTER), places=("monsters", "grave", "banished"))),
        ),
    )
)
