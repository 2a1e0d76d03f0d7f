# U.A. Goalkeeper

from duelhall.effects.actions import Apply
from duelhall.effects.conditions import During
from duelhall.effects.patterns import IS_DESTROYED_BY_BATTLE, IS_DESTROYED_BY_EFFECT
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),), conditions=(During(whose="opponent"),), quick=True),
    optional=True,
    targets=(Choose(Cards((InArchetype("U.A."), MONSTER), places=("monsters",), whose="you")),),
    action=Apply(
        (
            Prohibit(IS_DESTROYED_BY_BATTLE, cards=Mention(), times=1),
            Prohibit(IS_DESTROYED_BY_EFFECT, cards=Mention(), times=1),
        ),
        until=THIS_TURN,
    ),
    punctuated=True,
)
