# Magical Citadel of Endymion

from duelhall.effects.actions import PlaceCounters
from duelhall.effects.amounts import CountersOn
from duelhall.effects.selections import All, EventCard, This
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among, Non
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

READING = Standing(
    (
        Reaction(
            On("moved", card=All(Cards((Non(Among(This())),), places=FIELD)), tags=("destroyed",)),
            PlaceCounters(This(), "Spell", count=CountersOn("Spell", EventCard())),
        ),
    )
)
