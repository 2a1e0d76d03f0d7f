# Tyrant Dragon

from duelhall.effects.battle import HasAttacked
from duelhall.effects.conditions import And, During, Exists, Is
from duelhall.effects.selections import This
from duelhall.effects.statics import Attacks
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (Attacks(This(), 2),),
    conditions=(
        And((Is(This(), Cards((HasAttacked(),))), Exists(Cards((MONSTER,), places=("monsters",), whose="opponent")))),
        During(("battle",), whose="you"),
    ),
)
