from duelhall.effects.actions import Banish, ToDeck
from duelhall.effects.chains import Unstoppable
from duelhall.effects.columns import Linked
from duelhall.effects.conditions import Exists
from duelhall.effects.script import Activated, Plan
from duelhall.effects.selections import Choose, Targets, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import InArchetype
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import joined

# Maliss <Q> Hearts Crypter

_MALISS = Choose(Cards((InArchetype("Maliss"),), ("banished",), "you"))
_PLAN = Plan(joined(ToDeck(Targets()), "and if you do", Banish(Choose(Cards(places=FIELD)))), targets=(_MALISS,))
_POINTS = Exists(Cards((Linked("pointed to", This()),), ("monsters",)))

READING = Whole((Unstoppable("", condition=_POINTS), Activated("", "quick", (_PLAN,), ("monsters",))))
