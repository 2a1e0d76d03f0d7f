# Gorgon of Zilofthonia

from duelhall.effects.actions import NegateEffect
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.columns import Linked
from duelhall.effects.selections import All, Each, This
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        Prohibit(On("attack", Each()), All(Cards((MONSTER, Linked("pointed to", This())), ("monsters",)))),
        BeforeResolving(
            On(
                "activated",
                All(Cards((MONSTER, Linked("pointed to", This())))),
                no_tag=("card",),
                origins=("monsters",),
            ),
            NegateEffect(),
        ),
    )
)
