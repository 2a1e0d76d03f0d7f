# Gagagarevenge

from duelhall.effects.actions import Apply
from duelhall.effects.equips import WasEquippedTo
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Currently, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "moved",
                card=All(Cards((WasEquippedTo(Cards(places=("materials",))), Among(This())))),
                tags=("lost its monster",),
                destinations=("grave",),
            ),
        ),
        when=True,
    ),
    action=Apply(
        (Boost(All(Cards((OfKind(("xyz",)), MONSTER, Currently()), places=("monsters",), whose="you")), ("atk",), 300),)
    ),
    punctuated=True,
)
