# Anti-Spell Fragrance

from duelhall.effects.chains import MustBeSetFirst
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.text.phrases import Standing

READING = Standing((MustBeSetFirst(Cards((OfKind(("spell",)),))),))
