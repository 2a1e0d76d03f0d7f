# Sinful Spoils of Doom - Rciela
from duelhall.effects.actions import Apply, Later, SendToGrave
from duelhall.effects.selections import All, Each
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER, joined

_OF_MONSTERS = On("affected", Each(), All(Cards((MONSTER,))))
_STANDBY = On("phase", tags=("standby",))
_TARGET = Mention(target=True)
_LATER = Later(_STANDBY, SendToGrave(_TARGET), next_turn=True, never_this_turn=True)
READING = Ability(action=joined(Apply((Prohibit(_OF_MONSTERS, _TARGET),), THIS_TURN), "also", _LATER))
