# Bujingi Hare

from duelhall.effects.actions import Apply, Banish
from duelhall.effects.patterns import IS_DESTROYED_BY_BATTLE, IS_DESTROYED_BY_EFFECT
from duelhall.effects.selections import Choose
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, OfType
from duelhall.text.phrases import Ability, Lead, Mention, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(quick=True),
    optional=True,
    cost=Banish(ThisIn(Cards(places=("grave",), whose="you"))),
    targets=(
        Choose(Cards((OfType(("Beast-Warrior",)), InArchetype("Bujin"), MONSTER), places=("monsters",), whose="you")),
    ),
    action=Apply(
        (
            Prohibit(IS_DESTROYED_BY_BATTLE, cards=Mention(), times=1),
            Prohibit(IS_DESTROYED_BY_EFFECT, cards=Mention(), times=1),
        ),
        until=THIS_TURN,
    ),
    punctuated=True,
)
