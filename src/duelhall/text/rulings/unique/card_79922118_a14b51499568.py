# Gingerbread House

from duelhall.effects.actions import Apply, Destroy, GainLP, Sequence, Step
from duelhall.effects.amounts import Count, Times
from duelhall.effects.conditions import During
from duelhall.effects.selections import All
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import WithStat
from duelhall.text.phrases import THEY, Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(conditions=(During(("standby",), whose="opponent"),)),
    optional=True,
    action=Sequence(
        Apply((Boost(All(Cards((MONSTER,), places=("monsters",), whose=THEY)), ("atk",), 600),)),
        (
            Step("then", Destroy(All(Cards((MONSTER, WithStat("atk", ">=", 2500)), places=("monsters",), whose=THEY)))),
            Step("and if you do", GainLP(Times(Count(Mention(Cards((MONSTER,)), plural=True, done="destroyed")), 500))),
        ),
    ),
    punctuated=True,
)
