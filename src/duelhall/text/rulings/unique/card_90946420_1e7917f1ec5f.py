# Goblin Biker Grand Pileup

from duelhall.effects.actions import Attach, Banish
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, OfKind
from duelhall.text.phrases import Ability, Mention, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    optional=True,
    cost=Banish(ThisIn(Cards(places=("grave",), whose="you"))),
    targets=(
        Choose(Cards((InArchetype("Goblin"), OfKind(("xyz",)), MONSTER), places=("monsters",), whose="you")),
        Choose(Cards(places=("grave",))),
    ),
    action=Attach(
        Mention(Cards(places=("grave",)), plural=True, target=True), Mention(Cards((MONSTER,), places=("monsters",)))
    ),
    punctuated=True,
)
