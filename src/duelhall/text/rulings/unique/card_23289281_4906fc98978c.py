# Karate Man

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import StatOf, Times
from duelhall.effects.script import Limit
from duelhall.effects.selections import Each, This
from duelhall.effects.statics import SetStat
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    action=Apply((SetStat(This(), ("atk",), Times(StatOf("atk", Each(), original=True), 2), original=True),)),
)
