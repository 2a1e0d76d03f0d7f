# Stardust Spark Dragon

from duelhall.effects.actions import Apply
from duelhall.effects.patterns import IS_DESTROYED_BY_BATTLE, IS_DESTROYED_BY_EFFECT
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Ability, Lead, Mention

READING = Ability(
    lead=Lead(limits=(Limit(),), quick=True),
    optional=True,
    targets=(Choose(Cards((Showing("face-up"),), places=FIELD, whose="you")),),
    action=Apply(
        (
            Prohibit(IS_DESTROYED_BY_BATTLE, cards=Mention(), times=1),
            Prohibit(IS_DESTROYED_BY_EFFECT, cards=Mention(), times=1),
        ),
        until=THIS_TURN,
    ),
    punctuated=True,
)
