# De-Spell

from duelhall.effects.actions import Destroy, If
from duelhall.effects.conditions import Is
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, Fitting, OfKind, Showing
from duelhall.text.phrases import Ability, Mention

READING = Ability(
    targets=(
        Choose(
            Cards(
                (
                    Either(
                        (
                            Fitting(Cards((Showing("face-up"), OfKind(("spell",))), places=("spells",))),
                            Fitting(Cards((Showing("face-down"), OfKind(("spell", "trap"))), places=("spells",))),
                        )
                    ),
                ),
                places=("spells",),
            )
        ),
    ),
    action=If(Is(Mention(), Cards((OfKind(("spell",)),))), Destroy(Mention(target=True))),
    punctuated=True,
)
