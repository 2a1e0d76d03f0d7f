# Big Evolution Pill

from duelhall.effects.actions import Apply, Tribute
from duelhall.effects.selections import Choose
from duelhall.effects.statics import Until
from duelhall.effects.summons import FewerTributes
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType, WithStat
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(on_activation=True),
    cost=Tribute(Choose(Cards((OfType(("Dinosaur",)), MONSTER), places=("monsters",), whose="you"))),
    action=Apply(
        (FewerTributes("you", Cards((WithStat("level", ">=", 5), OfType(("Dinosaur",)), MONSTER))),),
        until=Until("this card leaves"),
    ),
    punctuated=True,
)
