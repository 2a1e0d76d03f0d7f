# Shaddoll Schism

from duelhall.effects.actions import Apply, FusionSummon, Sequence, Step
from duelhall.effects.conditions import During
from duelhall.effects.selections import Each
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(conditions=(During(("main1", "main2")),)),
    optional=True,
    action=Sequence(
        FusionSummon(
            Cards((InArchetype("Shaddoll"), OfKind(("fusion",)), MONSTER), places=("extra",), whose="you"),
            Cards((MONSTER,), places=("monsters", "grave"), whose="you"),
            materials_go="banished",
        ),
        (Step("and if you do", Apply((Prohibit(On("attack", card=Each(), tags=("direct",)), cards=Mention()),))),),
    ),
    punctuated=True,
)
