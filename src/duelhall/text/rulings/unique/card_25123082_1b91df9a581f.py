# Spellbook of Power

from duelhall.effects.actions import Apply, ToHand
from duelhall.effects.granting import LastingEffect
from duelhall.effects.script import Activated, Plan
from duelhall.effects.selections import All, Choose, Targets
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Sequel
from duelhall.text.rewriting import MONSTER

_WINS = On("moved", All(Cards((MONSTER,), whose="opponent")), Targets(), tags=("destroyed", "by battle"))
_SEARCH = ToHand(Choose(Cards((InArchetype("Spellbook"), OfKind(("spell",))), ("deck",), "you")))
READING = Sequel(Apply((LastingEffect(Activated("", "trigger", (Plan(_SEARCH),), triggers=(_WINS,))),), THIS_TURN))
