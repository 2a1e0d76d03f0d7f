# Follow Wind

from duelhall.effects.selections import Equipped
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType
from duelhall.text.phrases import EquipOnly
from duelhall.text.rewriting import MONSTER

READING = EquipOnly(Cards((OfType(("Winged Beast",)), MONSTER)), statics=(Boost(Equipped(), ("atk", "def"), 300),))
