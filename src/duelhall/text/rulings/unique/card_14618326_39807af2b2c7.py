# Crimson Ninja

from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.text.phrases import Unveiling

READING = Unveiling(reveals=True, sort=Cards((OfKind(("trap",)),)))
