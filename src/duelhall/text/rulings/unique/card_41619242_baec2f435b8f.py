# Scareclaw Straddle

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import StatOf, Whichever
from duelhall.effects.selections import Choose
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, Fitting, InArchetype, Named, Showing
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(
        Choose(
            Cards(
                (
                    Either(
                        (
                            Fitting(Cards((InArchetype("Scareclaw"), MONSTER))),
                            Fitting(Cards((Named("Visas Starfrost"),))),
                        )
                    ),
                ),
                ("monsters",),
                "you",
            )
        ),
        Choose(Cards((Showing("face-up"), MONSTER), ("monsters",), "opponent")),
    ),
    action=Apply(
        (
            Boost(
                Mention(target=True, index=0),
                ("atk", "def"),
                Whichever(
                    StatOf("atk", Mention(target=True, index=1)),
                    StatOf("def", Mention(target=True, index=1)),
                    higher=True,
                ),
            ),
        )
    ),
    punctuated=True,
)
