# Mask of Restrict

from duelhall.effects.selections import All, Each
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

READING = Standing(
    (Prohibit(On("moved", card=Each(), tags=("tributed",)), cards=All(Cards(places=("hand", "monsters", "spells")))),)
)
