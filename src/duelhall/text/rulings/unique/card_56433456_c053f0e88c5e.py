# The Sanctuary in the Sky

from duelhall.effects.selections import All, Each
from duelhall.effects.statics import Amend, Replace
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        Replace(
            On("damage", other=Each(), tags=("by battle",)),
            Amend(0),
            cards=All(Cards((OfType(("Fairy",)), MONSTER), places=("monsters",))),
        ),
    )
)
