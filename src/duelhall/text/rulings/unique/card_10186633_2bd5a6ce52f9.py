# EN Shuffle

from duelhall.effects.actions import Banish, Draw, OneOf, ToDeck
from duelhall.effects.selections import Choose, Several
from duelhall.effects.terms import Cards, Trait
from duelhall.effects.traits import InArchetype, Named
from duelhall.text.phrases import Ability, ThisIn
from duelhall.text.rewriting import MONSTER, joined


def _buried(*traits: Trait) -> Choose:
    return Choose(Cards(traits, ("grave",), "you"))


_PAIR = Several((_buried(InArchetype("Elemental HERO"), MONSTER), _buried(InArchetype("Neo-Spacian"), MONSTER)))

READING = Ability(
    cost=Banish(ThisIn(Cards(places=("grave",), whose="you"))),
    action=joined(OneOf((ToDeck(_PAIR), ToDeck(_buried(Named("Elemental HERO Neos")))), ()), "then", Draw()),
    optional=True,
    punctuated=True,
)
