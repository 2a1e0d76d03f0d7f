# Roar of the Blue-Eyed Dragons
from duelhall.effects.actions import Apply, Sequence, SpecialSummon, Step
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import Prohibit, Until
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Either, Fitting, InArchetype, Named, Non, OfType, OnlyIf
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=Sequence(
        SpecialSummon(
            Choose(
                Cards(
                    (
                        InArchetype("Blue-Eyes"),
                        MONSTER,
                        Either(
                            (
                                Named("Blue-Eyes White Dragon"),
                                OnlyIf(Exists(Cards((Named("Blue-Eyes White Dragon"),), FIELD, "you"))),
                            )
                        ),
                    ),
                    ("deck", "grave", "banished"),
                    "you",
                )
            ),
            "defense",
        ),
        (
            Step(
                "also",
                Apply(
                    (
                        Prohibit(
                            On(
                                "summoned",
                                All(Cards((Non(Fitting(Cards((OfType(("Dragon",)), MONSTER)))),))),
                                player="you",
                                tags=("special",),
                                origins=("extra",),
                            )
                        ),
                    ),
                    Until("turn"),
                ),
            ),
        ),
    )
)
