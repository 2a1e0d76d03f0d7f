# Chicken Game
from duelhall.effects.statics import Amend, Replace
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

READING = Standing(
    tuple(
        Replace(On("damage", player="player with the lowest LP", tags=(why,)), Amend(0))
        for why in ("by battle", "by effect")
    )
)
