# Gateway to Dark World

from duelhall.effects.statics import Prohibit
from duelhall.effects.triggers import On
from duelhall.text.phrases import Rider

READING = Rider(
    "card",
    oaths=(
        Prohibit(On("summoned", player="you", tags=("normal",)), but_itself=True),
        Prohibit(On("summoned", player="you", tags=("flip",)), but_itself=True),
        Prohibit(On("summoned", player="you", tags=("special",)), but_itself=True),
    ),
)
