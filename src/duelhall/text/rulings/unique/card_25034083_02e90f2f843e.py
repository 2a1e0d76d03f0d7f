# Decoyroid

from duelhall.effects.conditions import Is
from duelhall.effects.patterns import IS_ATTACKED
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Named, Non, Showing
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER
from duelhall.text.rulings.unique import OWN_NAME

READING = Standing(
    (
        Prohibit(
            IS_ATTACKED,
            cards=All(Cards((Showing("face-up"), MONSTER, Non(Named(OWN_NAME))), places=("monsters",), whose="you")),
        ),
    ),
    conditions=(Is(This(), Cards((Showing("face-up"),), places=FIELD, whose="you")),),
)
