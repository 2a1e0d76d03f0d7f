# Air Cracking Storm

from duelhall.effects.patterns import ATTACKS
from duelhall.effects.selections import All, Equipped
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Non
from duelhall.text.phrases import Rider
from duelhall.text.rewriting import MONSTER

READING = Rider(
    "last",
    oaths=(Prohibit(ATTACKS, cards=All(Cards((Non(Among(Equipped())), MONSTER), places=("monsters",), whose="you"))),),
)
