# Evil HERO Vicious Claws

from duelhall.effects.actions import Destroy, If, May, Sequence, SpecialSummon, Step
from duelhall.effects.conditions import Exists, Is
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Mentions
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "moved",
                card=All(Cards((MONSTER,), places=("monsters",), whose="you")),
                tags=("destroyed",),
                any_tag=("by battle", "by effect"),
            ),
        ),
        conditions=(Is(This(), Cards(places=("grave",), whose="you")),),
    ),
    optional=True,
    action=Sequence(
        SpecialSummon(This()),
        (
            Step(
                "then",
                If(
                    Exists(Cards((MONSTER, Mentions("Dark Fusion")), places=("grave",), whose="you")),
                    May(Destroy(Choose(Cards(places=FIELD)))),
                ),
            ),
        ),
    ),
    punctuated=True,
)
