# Des Kangaroo

from duelhall.effects.actions import Destroy
from duelhall.effects.amounts import StatOf
from duelhall.effects.conditions import Compare
from duelhall.effects.selections import Battler, This
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(
        triggers=(On("damage step ends", card=This(), tags=("attacked",)),),
        conditions=(Compare(StatOf("atk", Battler("attacker")), "<", StatOf("def", This())),),
    ),
    action=Destroy(Battler("attacker")),
)
