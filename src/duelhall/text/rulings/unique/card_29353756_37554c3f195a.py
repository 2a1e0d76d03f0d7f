# ZW - Eagle Claw

from duelhall.effects.actions import NegateEffect
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.conditions import Is
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Equipped
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

_TRAP = On("activated", All(Cards((OfKind(("trap",)),))), player="opponent", origins=("spells",))
READING = Standing((BeforeResolving(_TRAP, NegateEffect()),), (Is(Equipped(), Cards()),), (Limit(),))
