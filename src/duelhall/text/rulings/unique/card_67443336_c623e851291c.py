# Balance of Judgment
from duelhall.effects.actions import Draw
from duelhall.effects.amounts import Count
from duelhall.effects.conditions import Compare
from duelhall.effects.selections import All
from duelhall.effects.terms import FIELD, Cards
from duelhall.text.phrases import Ability, Lead, ThatAmount

READING = Ability(
    Lead(
        conditions=(
            Compare(Count(All(Cards((), FIELD, "opponent"))), ">", Count(All(Cards((), ("hand", *FIELD), "you")))),
        )
    ),
    action=Draw(ThatAmount("difference")),
    punctuated=True,
)
