# Skypalace Gangaridai

from duelhall.effects.patterns import ATTACKS
from duelhall.effects.selections import This
from duelhall.effects.statics import Prohibit
from duelhall.text.phrases import Rider

READING = Rider("last", oaths=(Prohibit(ATTACKS, cards=This()),))
