# Skill Drain

from duelhall.effects.selections import All
from duelhall.effects.statics import Negate
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing((Negate(All(Cards((Showing("face-up"), MONSTER), places=("monsters",)))),))
