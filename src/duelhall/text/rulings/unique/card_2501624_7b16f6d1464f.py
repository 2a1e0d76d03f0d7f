# Dark Magician Girl the Magician's Apprentice

from duelhall.effects.amounts import Count, Times
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Mentions
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        Boost(
            This(),
            ("atk",),
            Times(300, Count(All(Cards((MONSTER, Mentions("Shining Sarcophagus")), places=("grave",))))),
        ),
    )
)
