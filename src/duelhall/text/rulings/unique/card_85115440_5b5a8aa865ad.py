# Zoodiac Broadbull

from duelhall.effects.actions import Detach, ToHand
from duelhall.effects.decks import Summonable
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType
from duelhall.text.phrases import Ability, Lead, Yours
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    cost=Detach(This()),
    action=ToHand(
        Yours(Choose(Cards((OfType(("Beast-Warrior",)), MONSTER, Summonable()), places=("deck",), whose="you")))
    ),
    punctuated=True,
)
