# Salamangreat Raccoon
from duelhall.effects.actions import Apply, GainLP, SendToGrave
from duelhall.effects.amounts import StatOf
from duelhall.effects.patterns import IS_DESTROYED_BY_BATTLE
from duelhall.effects.selections import All, Battler, Choose, Targets
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, ThisIn
from duelhall.text.rewriting import MONSTER, joined

_YOURS = All(Cards((InArchetype("Salamangreat"), MONSTER), whose="you"))
_TRIGGER = On("attack", All(Cards((MONSTER,), whose="opponent")), _YOURS, tags=("targeted",))
_BATTLERS = (Battler("target"), Battler("attacker"))
_SHIELD = Apply((Prohibit(IS_DESTROYED_BY_BATTLE, Targets(0)),), THIS_TURN)
READING = Ability(
    Lead(triggers=(_TRIGGER,), when=True),
    optional=True,
    cost=SendToGrave(ThisIn(Cards(places=("hand",)))),
    targets=tuple(Choose(Cards((Among(it),), ("monsters",))) for it in _BATTLERS),
    action=joined(GainLP(StatOf("atk", Targets(1))), "also", _SHIELD),
    punctuated=True,
)
