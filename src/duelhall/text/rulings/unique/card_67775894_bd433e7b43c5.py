# Wonder Wand

from duelhall.effects.actions import Draw, SendToGrave
from duelhall.effects.conditions import And, Is
from duelhall.effects.selections import Equipped, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.text.phrases import Ability, Lead, Mention

READING = Ability(
    lead=Lead(
        conditions=(
            And((Is(Equipped(), Cards(places=FIELD, whose="you")), Is(This(), Cards(places=FIELD, whose="you")))),
        )
    ),
    optional=True,
    cost=SendToGrave(Mention(plural=True, every=True)),
    action=Draw(2),
    punctuated=True,
)
