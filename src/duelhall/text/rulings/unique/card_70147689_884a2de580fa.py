# Ancient Gear Fortress

from duelhall.effects.battle import JustSummoned
from duelhall.effects.selections import All, Each
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

_NEW = All(Cards((InArchetype("Ancient Gear"), MONSTER, JustSummoned(("normal", "special"))), ("monsters",), "you"))
_THEIRS = All(Cards(whose="opponent"))

READING = Standing(
    (
        Prohibit(On("targeted", Each(), _THEIRS), _NEW),
        Prohibit(On("moved", Each(), _THEIRS, tags=("destroyed", "by effect")), _NEW),
    )
)
