# Branded in Red

from duelhall.effects.actions import Apply, FusionSummon, Sequence, Step
from duelhall.effects.selections import Each
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=Sequence(
        FusionSummon(
            Cards((WithStat("level", ">=", 8), OfKind(("fusion",)), MONSTER), places=("extra",), whose="you"),
            Cards((MONSTER,), places=("hand", "monsters"), whose="you"),
            materials_go="banished",
        ),
        (
            Step(
                "and if you do",
                Apply((Prohibit(On("attack", card=Each(), tags=("direct",)), cards=Mention()),), until=THIS_TURN),
            ),
        ),
    )
)
