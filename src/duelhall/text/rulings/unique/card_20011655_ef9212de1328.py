# Beast of Talwar - The Sword Summit

from duelhall.effects.selections import All, Each
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Other, Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        Prohibit(
            On("targeted", card=Each(), other=All(Cards((OfKind(("equip",)), OfKind(("spell",)))))),
            cards=All(Cards((Other(), MONSTER), places=("monsters",))),
        ),
    )
)
