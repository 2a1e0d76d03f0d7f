# Symphonic Warrior Basses

from duelhall.effects.actions import Apply, Banish
from duelhall.effects.amounts import Count
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import THIS_TURN, Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Showing
from duelhall.text.phrases import Ability, Mention, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    optional=True,
    cost=Banish(ThisIn(Cards((), ("grave",), "you"))),
    targets=(Choose(Cards((Showing("face-up"), InArchetype("Symphonic Warrior"), MONSTER), ("monsters",), "you")),),
    action=Apply((Boost(Mention(), ("level",), Count(All(Cards((), ("hand",), "you")))),), THIS_TURN),
    punctuated=True,
)
