# Shooting Star Dragon
from duelhall.effects.actions import Apply, If, Reveal, Sequence, ShuffleDeck, Step
from duelhall.effects.amounts import Count
from duelhall.effects.bindings import Bound
from duelhall.effects.conditions import Exists
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Each, This, Top
from duelhall.effects.statics import THIS_TURN, Attacks, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

_TUNERS = Cards((Among(Bound("seen")), OfKind(("tuner",))), ("deck",), "you")
READING = Ability(
    Lead((Limit(),)),
    optional=True,
    action=Sequence(
        Reveal(Top(5), binding="seen"),
        (
            Step(
                "also",
                If(
                    Exists(_TUNERS),
                    Apply((Attacks(This(), Count(All(_TUNERS))),), THIS_TURN),
                    Apply((Prohibit(On("attack", Each()), This()),), THIS_TURN),
                ),
            ),
            Step("also", ShuffleDeck()),
        ),
    ),
    punctuated=True,
)
