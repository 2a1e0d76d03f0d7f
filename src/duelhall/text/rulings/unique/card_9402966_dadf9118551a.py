# Superheavy Samurai Battleball

from duelhall.effects.actions import SendToGrave, Sequence, SpecialSummon, Step
from duelhall.effects.amounts import StatOf
from duelhall.effects.conditions import And, Exists, Not
from duelhall.effects.selections import Choose, Several
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Fitting, InArchetype, Non, OfKind, Showing, WithStat
from duelhall.text.phrases import Ability, Lead, Mention, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        conditions=(
            And(
                (
                    Exists(Cards((MONSTER,), places=("monsters",), whose="you")),
                    Not(
                        Exists(
                            Cards(
                                (MONSTER, Non(Fitting(Cards((InArchetype("Superheavy Samurai"), MONSTER))))),
                                places=("monsters",),
                                whose="you",
                            )
                        )
                    ),
                    Not(Exists(Cards((OfKind(("spell", "trap")),), places=("grave",), whose="you"))),
                )
            ),
        )
    ),
    optional=True,
    targets=(
        Choose(
            Cards((Showing("face-up"), MONSTER, WithStat("level", ">=", 1)), places=("monsters",), whose="opponent")
        ),
    ),
    action=Sequence(
        SendToGrave(Several((Mention(), ThisIn(Cards(places=FIELD))))),
        (
            Step(
                "then",
                SpecialSummon(
                    Choose(
                        Cards(
                            (
                                InArchetype("Superheavy Samurai"),
                                OfKind(("synchro",)),
                                MONSTER,
                                WithStat(
                                    "level",
                                    "==",
                                    StatOf(
                                        "level",
                                        Mention(Cards((MONSTER,), places=("grave",)), plural=True),
                                        original=True,
                                    ),
                                ),
                            ),
                            places=("extra",),
                            whose="you",
                        )
                    )
                ),
            ),
        ),
    ),
    punctuated=True,
)
