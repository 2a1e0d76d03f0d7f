# Harpie Lady 3

from duelhall.effects.actions import Apply
from duelhall.effects.conditions import During
from duelhall.effects.patterns import DECLARES_AN_ATTACK
from duelhall.effects.selections import All, EventCard, This
from duelhall.effects.statics import Prohibit, Reaction, Until
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        Reaction(
            On("damage calculation", card=This(), other=All(Cards((MONSTER,), whose="opponent"))),
            Apply(
                (Prohibit(DECLARES_AN_ATTACK, during=During(whose="opponent"), cards=EventCard(other=True)),),
                until=Until("turn", whose="opponent", next=True, count=2),
            ),
        ),
    )
)
