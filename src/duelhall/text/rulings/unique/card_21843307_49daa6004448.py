from duelhall.cards.card import Card
from duelhall.effects.actions import Apply, SummonAsMonster
from duelhall.effects.amounts import StatOf
from duelhall.effects.selections import All, EventCard, This
from duelhall.effects.statics import Resemble, SetStat
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER, joined

# Copy Knight

_WARRIOR = Cards((WithStat("level", "<=", 4), OfType(("Warrior",)), MONSTER), whose="you")
_BODY = Card(0, "", frozenset({"monster", "normal"}), "", "LIGHT", "Warrior", 1, 0, 0)
_LIKENESS = (Resemble(This(), "name", EventCard()), SetStat(This(), ("level",), StatOf("level", EventCard())))

READING = Ability(
    Lead(triggers=(On("summoned", All(_WARRIOR), any_tag=("normal",)),), when=True),
    action=joined(SummonAsMonster(_BODY), "and if you do", Apply(_LIKENESS)),
    punctuated=True,
)
