# Twin-Sword Marauder

from duelhall.effects.actions import Apply
from duelhall.effects.battle import AttacksInARow
from duelhall.effects.selections import All, Battler, This
from duelhall.effects.statics import Reaction, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        Reaction(
            On("damage calculation", card=This(), other=All(Cards((Showing("defense"), MONSTER))), tags=("attacking",)),
            Apply((AttacksInARow(Battler("yours"), second_only=True),), until=Until("battle")),
        ),
    )
)
