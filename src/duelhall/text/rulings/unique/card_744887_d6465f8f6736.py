# Utgarda, Generaider Boss of Delusion

from duelhall.effects.actions import Banish, Tribute
from duelhall.effects.selections import Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Either, Fitting, InArchetype, OfType
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(quick=True),
    optional=True,
    cost=Tribute(
        Choose(
            Cards(
                (
                    Either(
                        (
                            Fitting(Cards((InArchetype("Generaider"), MONSTER))),
                            Fitting(Cards((OfType(("Rock",)), MONSTER))),
                        )
                    ),
                ),
                places=("monsters",),
                whose="you",
            ),
            count=2,
        )
    ),
    targets=(Choose(Cards(places=FIELD)),),
    action=Banish(Mention()),
    punctuated=True,
)
