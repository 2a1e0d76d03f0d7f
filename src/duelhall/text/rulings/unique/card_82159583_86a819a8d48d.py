# Clown Crew Biancaviso

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import Count
from duelhall.effects.selections import Choose, This
from duelhall.effects.statics import Negate
from duelhall.effects.summons import MadeOf
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=Apply(
        (
            Negate(
                Choose(
                    Cards((Showing("face-up"),), places=FIELD, whose="opponent"),
                    count=Count(MadeOf(This(), cards=Cards((MONSTER,)))),
                )
            ),
        )
    )
)
