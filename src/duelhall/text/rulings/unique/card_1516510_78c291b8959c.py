# Rune-Eyes Pendulum Dragon

from duelhall.effects.battle import JustSummoned
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, Each, This
from duelhall.effects.statics import Prohibit
from duelhall.effects.summons import MadeWith
from duelhall.effects.terms import Cards
from duelhall.effects.traits import SummonedBy
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

_SO_MADE = Cards((JustSummoned(("fusion",)), MadeWith(Cards((SummonedBy(("pendulum",)), MONSTER), ("monsters",)))))
READING = Standing((Prohibit(On("affected", Each(), All(Cards(whose="opponent"))), This()),), (Is(This(), _SO_MADE),))
