# Reaper of the Cards; Trap Master

from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.text.phrases import Unveiling

READING = Unveiling(sort=Cards((OfKind(("spell",)),)), destroyed=False)
