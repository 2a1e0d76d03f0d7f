# Ultimate Flame Swordsman

from duelhall.effects.actions import Apply, Destroy, Later, Sequence, Step
from duelhall.effects.amounts import StatOf, Times
from duelhall.effects.selections import Each, This
from duelhall.effects.statics import THIS_TURN, SetStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Battling, Lead, Mention

READING = Ability(
    lead=Lead(conditions=(Battling(This(), "either"),), moment="damage step starts"),
    optional=True,
    action=Sequence(
        Apply((SetStat(This(), ("atk",), Times(StatOf("atk", Each()), 2)),), until=THIS_TURN),
        (Step("and if you do", Later(On("phase", tags=("end",)), Destroy(Mention()))),),
    ),
    punctuated=True,
)
