# Fortune Vision

from duelhall.effects.actions import Apply
from duelhall.effects.patterns import YOU_TAKE_BATTLE_DAMAGE
from duelhall.effects.script import Limit
from duelhall.effects.selections import All
from duelhall.effects.statics import THIS_TURN, Amend, Replace
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(
        limits=(Limit(),),
        triggers=(
            On(
                "moved",
                card=All(Cards(places=FIELD, whose="opponent")),
                tags=("by effect",),
                destinations=("banished",),
            ),
        ),
        outside_damage_step=True,
    ),
    optional=True,
    action=Apply((Replace(YOU_TAKE_BATTLE_DAMAGE, Amend(0), times=1),), until=THIS_TURN),
    punctuated=True,
)
