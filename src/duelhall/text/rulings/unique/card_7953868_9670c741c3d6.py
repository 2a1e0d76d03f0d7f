# Blue-Blooded Oni

from duelhall.effects.actions import Detach, SpecialSummon
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType, WithStat
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    cost=Detach(All(Cards(places=("monsters",), whose="you"))),
    targets=(
        Choose(Cards((WithStat("level", "==", 4), OfType(("Zombie",)), MONSTER), places=("grave",), whose="you")),
    ),
    action=SpecialSummon(Mention(target=True)),
    punctuated=True,
)
