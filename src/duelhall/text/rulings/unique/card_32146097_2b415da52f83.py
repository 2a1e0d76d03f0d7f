# D/D Pandora

from duelhall.effects.actions import Draw
from duelhall.effects.conditions import Exists, Not
from duelhall.effects.selections import All, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(
        triggers=(
            On("moved", card=This(), tags=("destroyed", "by battle"), destinations=("grave",)),
            On(
                "moved",
                card=All(Cards((Among(This()),), whose="you")),
                player="opponent",
                tags=("destroyed", "by effect"),
                destinations=("grave",),
            ),
        ),
        when=True,
        conditions=(Not(Exists(Cards(places=FIELD, whose="you"))),),
    ),
    optional=True,
    action=Draw(2),
    punctuated=True,
)
