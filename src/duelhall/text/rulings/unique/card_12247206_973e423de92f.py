# Inferno Reckless Summon

from duelhall.effects.actions import By, Select, Sequence, SpecialSummon, Step
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Sharing, Showing, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    Lead(
        triggers=(
            On(
                "summoned",
                All(Cards((MONSTER, WithStat("atk", "<=", 1500)), whose="you")),
                any_tag=("special",),
                alone=True,
            ),
        ),
        when=True,
        conditions=(Exists(Cards((Showing("face-up"), MONSTER), ("monsters",), "opponent")),),
    ),
    action=Sequence(
        SpecialSummon(
            All(
                Cards(
                    (MONSTER, Sharing("name", Mention(Cards((MONSTER,)), done="summoned"))),
                    ("hand", "deck", "grave"),
                    "you",
                )
            ),
            "attack",
        ),
        (
            Step(
                "also",
                Select(Choose(Cards((Showing("face-up"), MONSTER), ("monsters",), "that player"), chooser="opponent")),
            ),
            Step(
                "and",
                By(
                    "opponent",
                    SpecialSummon(
                        All(
                            Cards(
                                (MONSTER, Sharing("name", Mention(target=True))),
                                ("hand", "deck", "grave"),
                                "that player",
                            )
                        )
                    ),
                ),
            ),
        ),
    ),
    punctuated=True,
)
