# Mesmeric Control

from duelhall.effects.actions import Apply
from duelhall.effects.conditions import During
from duelhall.effects.patterns import CHANGES_ITS_POSITION
from duelhall.effects.selections import All
from duelhall.effects.statics import Prohibit, Until
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=Apply(
        (
            Prohibit(
                CHANGES_ITS_POSITION,
                during=During(whose="opponent"),
                cards=All(Cards((MONSTER,), places=("monsters",), whose="opponent")),
            ),
        ),
        until=Until("turn", whose="opponent", next=True),
    )
)
