# Shift

from duelhall.effects.battle import AppropriateTargets, Retarget
from duelhall.effects.chains import SoleTarget
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, Other
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On("attack", other=All(Cards((MONSTER,), places=("monsters",), whose="you")), player="opponent"),
            On(
                "activated",
                card=All(Cards((OfKind(("spell", "trap")),))),
                other=All(Cards((MONSTER, SoleTarget()), places=("monsters",), whose="you")),
                player="opponent",
            ),
        ),
        when=True,
    ),
    targets=(Choose(Cards((Other(), MONSTER, Among(AppropriateTargets())), places=("monsters",), whose="you")),),
    action=Retarget(Mention(target=True)),
    punctuated=True,
)
