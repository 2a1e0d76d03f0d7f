# Ancient Gear Gadget

from duelhall.effects.actions import Apply
from duelhall.effects.conditions import Is
from duelhall.effects.declaring import AsDeclared, Declare
from duelhall.effects.selections import All, Battler, This
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

_ATTACKING = Is(Battler("attacker"), Cards(whose="you"))
_ACTIVATIONS = (
    On("activated", All(Cards((AsDeclared(),))), player="opponent", tags=("card",)),
    On("activated", All(Cards((MONSTER, AsDeclared()))), player="opponent"),
)
READING = Ability(
    Lead(triggers=(On("summoned", This(), any_tag=("normal", "special")),)),
    optional=True,
    cost=Declare("type of card", ("Monster", "Spell", "Trap")),
    action=Apply(tuple(Prohibit(on, during=_ATTACKING) for on in _ACTIVATIONS), THIS_TURN),
    punctuated=True,
)
