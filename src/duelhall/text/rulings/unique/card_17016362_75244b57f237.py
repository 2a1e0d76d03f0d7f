# Performage Trapeze Magician
from duelhall.effects.amounts import EventAmount, Provided, StatOf
from duelhall.effects.conditions import Compare
from duelhall.effects.selections import This
from duelhall.effects.statics import Amend, Replace
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

READING = Standing(
    tuple(
        Replace(
            On("damage", player="you", tags=(why,)),
            Amend(Provided(Compare(EventAmount(), ">", StatOf("atk", This())), EventAmount())),
        )
        for why in ("by battle", "by effect")
    )
)
