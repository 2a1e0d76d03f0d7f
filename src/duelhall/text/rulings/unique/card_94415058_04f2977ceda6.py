# Stargazer Magician

from duelhall.effects.actions import SpecialSummon
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import OfKind, Sharing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, Other
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        limits=(Limit(),),
        triggers=(
            On(
                "moved",
                card=All(Cards((Other(), OfKind(("pendulum",)), MONSTER), places=("monsters",), whose="you")),
                player="opponent",
                tags=("by effect",),
                no_tag=("drawn",),
                origins=FIELD,
                destinations=("hand",),
                alone=True,
            ),
        ),
        when=True,
        outside_damage_step=True,
    ),
    optional=True,
    action=SpecialSummon(
        Choose(Cards((MONSTER, Sharing("name", Mention(done="returned"))), places=("hand",), whose="you"))
    ),
    punctuated=True,
)
