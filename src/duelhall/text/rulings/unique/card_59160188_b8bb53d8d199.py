from duelhall.cards.card import Card
from duelhall.effects.actions import SummonTokens
from duelhall.effects.amounts import AtMost, TimesHappened
from duelhall.effects.conditions import Compare
from duelhall.effects.script import Limit
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.effects.zones import UnusedZones
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

# Lair of Darkness


_TOKEN = Card(0, "Torment Token", frozenset({"monster", "normal", "token"}), "", "DARK", "Fiend", 3, 1000, 1000)
_TRIBUTED = TimesHappened((On("moved", All(Cards((MONSTER,))), tags=("tributed",)),), under_this=True)
_HOW_MANY = AtMost(_TRIBUTED, UnusedZones("monsters", "turn player"))

READING = Ability(
    Lead(triggers=(On("phase", tags=("end",)),), conditions=(Compare(_TRIBUTED, ">=", 1),), limits=(Limit(),)),
    action=SummonTokens(_TOKEN, _HOW_MANY, "defense", "turn player"),
    punctuated=True,
)
