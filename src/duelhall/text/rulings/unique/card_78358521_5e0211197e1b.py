# Constellar Sombre

from duelhall.effects.actions import Apply, Banish, NormalSummon, ToHand
from duelhall.effects.granting import Grant
from duelhall.effects.script import Activated, Limit, Plan
from duelhall.effects.selections import Choose, Targets, This
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER, changed, joined
from duelhall.text.rulings.unique import OWN_NAME

_STARS = Cards((InArchetype("Constellar"), MONSTER), ("grave",), "you")
_ANOTHER = Activated(
    "",
    "ignition",
    (Plan(NormalSummon(Choose(changed(_STARS, places=("hand",))))),),
    ("monsters",),
    limits=(Limit(by_name=True, as_name=OWN_NAME),),
)
READING = Ability(
    optional=True,
    cost=Banish(Choose(_STARS)),
    targets=(Choose(_STARS),),
    action=joined(ToHand(Targets(must_still_fit=True)), "also", Apply((Grant(This(), (_ANOTHER,)),), THIS_TURN)),
    punctuated=True,
)
