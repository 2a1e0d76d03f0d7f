# Encode Talker

from duelhall.effects.actions import Apply, Later
from duelhall.effects.amounts import StatOf
from duelhall.effects.columns import Linked
from duelhall.effects.selections import Battler, Choose, This
from duelhall.effects.statics import THIS_TURN, Boost, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Either, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Sequel

_ONE = Choose(Cards((Showing("face-up"), Either((Among(This()), Linked("pointed to", This())))), ("monsters",)))
_GAIN = Apply((Boost(_ONE, ("atk",), StatOf("atk", Battler("opponent's"))),), THIS_TURN)
READING = Sequel(Later(On("after damage calculation"), _GAIN, Until("damage step")), "also")
