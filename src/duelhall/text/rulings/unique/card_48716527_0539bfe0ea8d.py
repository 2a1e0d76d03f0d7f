# The Monarchs Erupt

from duelhall.effects.selections import All
from duelhall.effects.statics import Negate
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Fitting, Non, Showing, SummonedBy
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        Negate(
            All(
                Cards(
                    (Showing("face-up"), MONSTER, Non(Fitting(Cards((SummonedBy(("tribute",)), MONSTER))))),
                    ("monsters",),
                )
            )
        ),
    )
)
