# Gateway of the Six

from duelhall.effects.actions import RemoveCounters, SpecialSummon
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import InArchetype, OfKind
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    cost=RemoveCounters(All(Cards(places=FIELD, whose="you")), "Bushido", count=6),
    targets=(Choose(Cards((InArchetype("Shien"), OfKind(("effect",)), MONSTER), places=("grave",), whose="you")),),
    action=SpecialSummon(Mention(target=True)),
    punctuated=True,
)
