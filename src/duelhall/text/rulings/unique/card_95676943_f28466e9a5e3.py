# Extinction on Schedule
from duelhall.effects.actions import By, Later, PayLP, SendToGrave
from duelhall.effects.conditions import During
from duelhall.effects.selections import All
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

_RUIN = By("both", SendToGrave(All(Cards((), FIELD, "you"))))
READING = Ability(
    Lead(conditions=(During(("main1", "main2")),)),
    cost=PayLP(2000),
    action=Later(On("battle phase ends"), _RUIN, count=3),
    punctuated=True,
)
