# Progleo

from duelhall.effects.actions import Apply, Banish, Sequence, SpecialSummon, Step
from duelhall.effects.conditions import During, Is
from duelhall.effects.patterns import LEAVES_THE_FIELD
from duelhall.effects.selections import Choose, PointedTo, Several, This
from duelhall.effects.statics import Amend, Replace
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among, OfKind, SummonedBy
from duelhall.text.phrases import Ability, Lead, Mention, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        conditions=(
            During(("main1", "main2"), whose="you"),
            Is(ThisIn(Cards((SummonedBy(("link",)),), places=FIELD)), Cards(places=FIELD)),
        )
    ),
    optional=True,
    cost=Banish(Several((This(), Choose(Cards((MONSTER, Among(PointedTo())), places=("monsters",), whose="you"))))),
    targets=(Choose(Cards((OfKind(("link",)), MONSTER), places=("grave",))),),
    action=Sequence(
        SpecialSummon(Mention()),
        (Step("and if you do", Apply((Replace(LEAVES_THE_FIELD, Amend(destination="banished"), cards=Mention()),))),),
    ),
    punctuated=True,
)
