# Heraldic Beast Berners Falcon

from duelhall.effects.actions import Apply
from duelhall.effects.selections import All, This
from duelhall.effects.statics import SetStat
from duelhall.effects.terms import Cards
from duelhall.effects.traits import WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Currently, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This()),), when=True),
    optional=True,
    action=Apply(
        (
            SetStat(
                All(Cards((WithStat("level", ">=", 5), MONSTER, Currently()), places=("monsters",), whose="you")),
                ("level",),
                4,
            ),
        )
    ),
    punctuated=True,
)
