# Tearlaments Kaleido-Heart

from duelhall.effects.actions import ToDeck
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On("summoned", card=This(), any_tag=("special",)),
            On(
                "moved",
                card=All(Cards((OfType(("Aqua",)), MONSTER), whose="you")),
                tags=("by effect",),
                destinations=("grave",),
            ),
        ),
        conditions=(Is(This(), Cards(places=FIELD)),),
    ),
    optional=True,
    targets=(Choose(Cards(places=FIELD, whose="opponent")),),
    action=ToDeck(Mention()),
    punctuated=True,
)
