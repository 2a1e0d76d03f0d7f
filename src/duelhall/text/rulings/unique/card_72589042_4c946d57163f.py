# Goddess of Sweet Revenge

from duelhall.effects.actions import Destroy, Discard, May, Sequence, SpecialSummon, Step
from duelhall.effects.conditions import And, Exists, Is, Not
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among, Non
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(On("attack", card=All(Cards((MONSTER,), whose="opponent"))),),
        when=True,
        conditions=(
            And(
                (
                    Not(Exists(Cards(places=FIELD, whose="you"))),
                    Is(This(), Cards(places=("hand",), whose="you")),
                    Not(Exists(Cards((Non(Among(This())),), places=("hand",), whose="you"))),
                )
            ),
        ),
    ),
    optional=True,
    cost=Discard(This()),
    action=Sequence(
        Destroy(All(Cards(places=FIELD, whose="opponent"))),
        (Step("then", May(SpecialSummon(Choose(Cards((MONSTER,), places=("deck",), whose="you"))))),),
    ),
    punctuated=True,
)
