# Bujin Hirume
from duelhall.effects.actions import By, Discard, Sequence, Step
from duelhall.effects.conditions import And, Exists
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.summons import ThisWay
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    Lead(
        triggers=(
            On(
                "moved",
                All(
                    Cards(
                        (
                            Among(This()),
                            ThisWay(),
                        ),
                        ("monsters", "spells"),
                        "you",
                    )
                ),
                player="opponent",
                tags=("destroyed",),
                destinations=("grave",),
            ),
        ),
        conditions=(
            And((Exists(Cards(places=("hand",), whose="you")), Exists(Cards(places=("hand",), whose="opponent")))),
        ),
    ),
    optional=True,
    action=Sequence(
        Discard(Choose(Cards(places=("hand",), whose="you"))),
        (Step("then", By("opponent", Discard(Choose(Cards(places=("hand",), whose="you"))))),),
    ),
    punctuated=True,
)
