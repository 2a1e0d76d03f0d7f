# Des Dendle

from duelhall.cards.card import Card
from duelhall.effects.actions import SummonTokens
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, Equipped
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(On("moved", card=All(Cards((MONSTER,), whose="opponent")), other=Equipped(), tags=("destroyed",)),),
        conditions=(Is(Equipped(), Cards()),),
    ),
    action=SummonTokens(
        Card(
            0,
            "Wicked Plant Token",
            frozenset({"monster", "normal", "token"}),
            attribute="EARTH",
            monster_type="Plant",
            size=1,
            atk=800,
            defense=800,
        )
    ),
)
