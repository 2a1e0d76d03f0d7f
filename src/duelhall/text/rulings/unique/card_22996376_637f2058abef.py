# Behemoth the King of All Animals

from duelhall.effects.actions import ToHand
from duelhall.effects.amounts import Count
from duelhall.effects.selections import Choose, This
from duelhall.effects.summons import MadeOf
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("tribute",)),), when=True),
    optional=True,
    targets=(
        Choose(
            Cards((OfType(("Beast",)), MONSTER), places=("grave",), whose="you"),
            count=Count(MadeOf(This(), cards=Cards((MONSTER,)))),
        ),
    ),
    action=ToHand(Mention(plural=True)),
    punctuated=True,
)
