# Heroic Chance

from duelhall.effects.actions import Apply, Sequence, Step
from duelhall.effects.amounts import StatOf, Times
from duelhall.effects.selections import Choose, Each
from duelhall.effects.statics import THIS_TURN, Prohibit, SetStat
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((Showing("face-up"), InArchetype("Heroic"), MONSTER), places=("monsters",), whose="you")),),
    action=Sequence(
        Apply((SetStat(Mention(), ("atk",), Times(StatOf("atk", Each()), 2)),), until=THIS_TURN),
        (
            Step(
                "and if you do",
                Apply((Prohibit(On("attack", card=Each(), tags=("direct",)), cards=Mention()),), until=THIS_TURN),
            ),
        ),
    ),
    punctuated=True,
)
