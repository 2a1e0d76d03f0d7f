# Chain Thrasher

from duelhall.effects.amounts import Count
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Attacks
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Named
from duelhall.text.phrases import Standing
from duelhall.text.rulings.unique import OWN_NAME

READING = Standing(
    (Attacks(This(), Count(All(Cards((Named(OWN_NAME),), places=("grave",), whose="you"))), extra=True),)
)
