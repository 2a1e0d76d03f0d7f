# Proof of Powerlessness

from duelhall.effects.patterns import ATTACKS
from duelhall.effects.selections import All
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Rider
from duelhall.text.rewriting import MONSTER

READING = Rider("last", oaths=(Prohibit(ATTACKS, cards=All(Cards((MONSTER,), places=("monsters",), whose="you"))),))
