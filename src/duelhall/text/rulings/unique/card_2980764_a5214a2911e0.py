# Consecrated Light

from duelhall.effects.selections import All, Each, This
from duelhall.effects.statics import Amend, Prohibit, Replace
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfAttribute
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        Prohibit(
            On(
                "moved",
                card=Each(),
                other=All(Cards((OfAttribute(("DARK",)), MONSTER))),
                tags=("destroyed", "by battle"),
            ),
            cards=This(),
        ),
        Replace(
            On("damage", card=All(Cards((OfAttribute(("DARK",)), MONSTER))), other=Each(), tags=("by battle",)),
            Amend(0),
            cards=This(),
        ),
    )
)
