# Terrorking Archfiend

from duelhall.effects.bindings import GIVEN
from duelhall.effects.selections import This
from duelhall.effects.statics import Defeats, Negate
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing((Defeats(This(), (Negate(GIVEN, in_grave=True),), foe=Cards((OfKind(("effect",)), MONSTER))),))
