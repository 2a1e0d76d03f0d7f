# Harpies' Hunting Ground

from duelhall.effects.actions import By, Destroy
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, Named, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "summoned",
                card=All(Cards((Either((Named("Harpie Lady"), Named("Harpie Lady Sisters"))),))),
                any_tag=("normal", "special"),
            ),
        )
    ),
    targets=(Choose(Cards((OfKind(("spell", "trap")),), places=("spells",)), chooser="that player"),),
    action=By("that player", Destroy(Mention(target=True))),
    punctuated=True,
)
