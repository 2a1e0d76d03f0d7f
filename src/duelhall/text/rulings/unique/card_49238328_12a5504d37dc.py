# Pot of Extravagance

from duelhall.effects.actions import Banish, Draw, OneOf
from duelhall.effects.amounts import Count, Lots
from duelhall.effects.conditions import And, During
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.effects.turns import PhaseJustBegun
from duelhall.text.phrases import Ability, Lead, Mention

READING = Ability(
    lead=Lead(conditions=(And((During(("main1",), whose="you"), PhaseJustBegun())),)),
    cost=OneOf(
        (
            Banish(
                Choose(Cards((Showing("face-down"),), places=("extra",), whose="you"), count=3, random=True),
                face_down=True,
            ),
            Banish(
                Choose(Cards((Showing("face-down"),), places=("extra",), whose="you"), count=6, random=True),
                face_down=True,
            ),
        ),
        (),
    ),
    action=Draw(Lots(Count(Mention(Cards(), plural=True, done="banished")), 3)),
    punctuated=True,
)
