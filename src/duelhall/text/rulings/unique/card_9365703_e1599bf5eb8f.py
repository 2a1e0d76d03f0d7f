# Speed Warrior

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import StatOf, Times
from duelhall.effects.conditions import During, Happened
from duelhall.effects.script import Limit
from duelhall.effects.selections import This
from duelhall.effects.statics import SetStat, Until
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention

READING = Ability(
    lead=Lead(
        limits=(Limit(),),
        conditions=(During(("battle",)), Happened(On("summoned", card=This(), any_tag=("normal",)))),
        quick=True,
        outside_damage_step=True,
    ),
    optional=True,
    action=Apply(
        (SetStat(Mention(), ("atk",), Times(StatOf("atk", Mention(), original=True), 2)),), until=Until("battle")
    ),
    punctuated=True,
)
