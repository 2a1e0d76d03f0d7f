# Galaxy-Eyes Cipher Dragon

from duelhall.effects.actions import Apply, Detach, Sequence, Step, TakeControl
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Choose, Each, This
from duelhall.effects.statics import THIS_TURN, Become, Negate, Prohibit, SetStat
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Non, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, Touched
from duelhall.text.rewriting import MONSTER
from duelhall.text.rulings.unique import OWN_NAME

_OTHERS = All(Cards((Non(Among(This())), MONSTER), ("monsters",), "you"))
_HELD_BACK = Apply((Prohibit(On("attack", Each(), tags=("direct",)), _OTHERS),), THIS_TURN)
_CHANGED = Apply((Negate(Touched()), SetStat(Touched(), ("atk",), 3000), Become(Touched(), OWN_NAME)), THIS_TURN)
READING = Ability(
    Lead(limits=(Limit(),)),
    optional=True,
    cost=Detach(holder=This()),
    targets=(Choose(Cards((Showing("face-up"), MONSTER), ("monsters",), "opponent")),),
    action=Sequence(
        _HELD_BACK, (Step("also", TakeControl(Mention(target=True), until=THIS_TURN)), Step("and if you do", _CHANGED))
    ),
    punctuated=True,
)
