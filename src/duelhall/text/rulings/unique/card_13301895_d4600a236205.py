# Fallen Paradise
from duelhall.effects.selections import All, Each
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, Named
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

_NAMES = (
    "Uria, Lord of Searing Flames", "Hamon, Lord of Striking Thunder", "Raviel, Lord of Phantasms",
    "Armityle the Chaos Phantasm",
)  # fmt: skip
_BEASTS = All(Cards((Either(tuple(map(Named, _NAMES))),), ("monsters",), "you"))
_THEIRS = All(Cards(whose="opponent"))
_THREATS = (On("targeted", Each(), _THEIRS), On("moved", Each(), _THEIRS, tags=("destroyed", "by effect")))
READING = Standing(tuple(Prohibit(on, _BEASTS) for on in _THREATS))
