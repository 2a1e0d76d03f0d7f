# The Dragon's Bead

from duelhall.effects.actions import Destroy, Discard, NegateEffect, Sequence, Step
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind, OfType, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "activated",
                card=All(Cards((OfKind(("trap",)),))),
                other=All(Cards((Showing("face-up"), OfType(("Dragon",)), MONSTER), places=("monsters",))),
                tags=("card",),
            ),
        ),
        when=True,
    ),
    optional=True,
    cost=Discard(Choose(Cards(places=("hand",), whose="you"))),
    action=Sequence(NegateEffect(), (Step("and if you do", Destroy(Mention())),)),
)
