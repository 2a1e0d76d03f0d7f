# Sun God Domination

from duelhall.effects.actions import If, TakeControl
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import All
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Named
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=If(
        Exists(Cards((Named("The Winged Dragon of Ra"),), places=FIELD)),
        TakeControl(All(Cards((MONSTER,), places=("monsters",), whose="opponent"))),
    )
)
