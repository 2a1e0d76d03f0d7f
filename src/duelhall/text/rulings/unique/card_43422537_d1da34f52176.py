# Double Summon

from duelhall.effects.actions import Apply
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.summons import ExtraNormalSummon
from duelhall.text.phrases import Ability

READING = Ability(action=Apply((ExtraNormalSummon(only_once=True),), until=THIS_TURN))
