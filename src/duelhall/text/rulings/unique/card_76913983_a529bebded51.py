# Blackwing Armed Wing

from duelhall.effects.battle import Piercing
from duelhall.effects.conditions import During
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Battling, Mention, Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (Boost(Mention(), ("atk",), 500), Piercing(This())),
    conditions=(Battling(This(), "attacking", foe=All(Cards((Showing("defense"), MONSTER)))), During(("damage step",))),
)
