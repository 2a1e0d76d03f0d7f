from duelhall.effects.actions import SpecialSummon, ToDeck, Tribute
from duelhall.effects.selections import Choose, Targets, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Showing
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER, joined, merge

# Test Tiger

_BEASTS = Cards((InArchetype("Gladiator Beast"), MONSTER), whose="you")

READING = Ability(
    optional=True,
    cost=Tribute(This()),
    targets=(Choose(merge(Cards((Showing("face-up"),), ("monsters",)), _BEASTS)),),
    action=joined(
        ToDeck(Targets(must_still_fit=True)),
        "then",
        SpecialSummon(
            Choose(merge(_BEASTS, Cards(places=("deck",)))), as_if_by="Gladiator Beast", as_if_by_a_monster=True
        ),
    ),
    punctuated=True,
)
