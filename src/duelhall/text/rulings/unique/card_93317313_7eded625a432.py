# D/D Defense Soldier

from duelhall.effects.actions import Apply, Banish
from duelhall.effects.conditions import Is
from duelhall.effects.selections import Battler, Choose
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    cost=Banish(Choose(Cards((InArchetype("D/D"), MONSTER), places=("grave",), whose="you"))),
    action=Apply(
        (
            Prohibit(
                On("activated", player="opponent"),
                during=Is(Battler("attacker"), Cards((InArchetype("D/D/D"), MONSTER), whose="you")),
            ),
        ),
        until=THIS_TURN,
    ),
    punctuated=True,
)
