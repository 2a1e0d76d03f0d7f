# Submarineroid

from duelhall.effects.amounts import StatOf
from duelhall.effects.battle import AttacksDirectly
from duelhall.effects.selections import Each, This
from duelhall.effects.statics import Amend, Replace
from duelhall.effects.triggers import On
from duelhall.text.phrases import Mention, Standing

READING = Standing(
    (
        AttacksDirectly(This()),
        Replace(
            On("damage", card=Each(), tags=("by battle", "past monsters")),
            Amend(StatOf("atk", Each(), original=True)),
            cards=Mention(),
        ),
    )
)
