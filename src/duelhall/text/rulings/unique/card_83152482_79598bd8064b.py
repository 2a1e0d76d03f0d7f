# Union Carrier

from duelhall.effects.actions import Equip
from duelhall.effects.selections import Each
from duelhall.effects.statics import Boost
from duelhall.text.phrases import Amendment

READING = Amendment(Equip, (("boost", Boost(Each(), ("atk",), 1000)),), only=True)
