# Sonic Shooter

from duelhall.effects.amounts import StatOf
from duelhall.effects.selections import Each
from duelhall.effects.statics import Amend, Replace
from duelhall.effects.triggers import On
from duelhall.text.phrases import Mention, Standing

READING = Standing(
    (
        Replace(
            On("damage", card=Each(), tags=("by battle", "past monsters")),
            Amend(StatOf("atk", Each(), original=True)),
            cards=Mention(),
        ),
    )
)
