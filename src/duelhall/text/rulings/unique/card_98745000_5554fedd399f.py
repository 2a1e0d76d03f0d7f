# Mystical Knight of Jackal

from duelhall.effects.actions import ToDeck
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "moved",
                card=All(Cards((MONSTER,), places=("monsters",), whose="opponent")),
                other=This(),
                tags=("destroyed", "by battle"),
                destinations=("grave",),
            ),
        ),
        when=True,
    ),
    optional=True,
    action=ToDeck(Mention(Cards()), where="top"),
)
