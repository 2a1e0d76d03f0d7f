# Forbidden Dark Contract with the Swamp King

from duelhall.effects.actions import FusionSummon
from duelhall.effects.group_rules import Including
from duelhall.effects.script import Limit
from duelhall.effects.selections import This
from duelhall.effects.summons import SummonedThrough
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Non, OfKind, OfType, SummonedBy
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

_CALLED = Cards((SummonedThrough(Cards((Among(This()),))), Non(SummonedBy(("fusion",)))), ("monsters",))
READING = Ability(
    Lead(limits=(Limit(),)),
    optional=True,
    action=FusionSummon(
        Cards((OfType(("Fiend",)), OfKind(("fusion",)), MONSTER), ("extra",), "you"),
        Cards((MONSTER,), ("hand", "monsters"), "you"),
        rules=(Including(_CALLED),),
    ),
    punctuated=True,
)
