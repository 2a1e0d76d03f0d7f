# Drytron Asterism

from duelhall.effects.actions import Apply, Destroy, Sequence, Step
from duelhall.effects.conditions import During
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import Boost, Until
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among, Either, Fitting, InArchetype, OfKind, Showing, WithStat
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(conditions=(During(("main1", "main2")),)),
    targets=(
        Choose(
            Cards(
                (
                    Either(
                        (
                            Fitting(Cards((InArchetype("Drytron"), MONSTER))),
                            Fitting(Cards((OfKind(("ritual",)), MONSTER))),
                        )
                    ),
                ),
                places=FIELD,
                whose="you",
            )
        ),
        Choose(Cards((Showing("face-up"), MONSTER), places=("monsters",), whose="opponent")),
    ),
    action=Sequence(
        Apply(
            (
                Boost(
                    All(
                        Cards(
                            (Among(Mention(Cards((MONSTER,), whose="you"))), WithStat("atk", ">=", 1000)),
                            places=("monsters",),
                        )
                    ),
                    ("atk",),
                    1000,
                    loses=True,
                ),
            ),
            until=Until("turn", whose="opponent"),
        ),
        (Step("and if you do", Destroy(Mention(Cards((MONSTER,), whose="opponent")))),),
    ),
    punctuated=True,
)
