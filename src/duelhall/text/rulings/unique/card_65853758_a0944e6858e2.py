# Yummy★Redemption

from duelhall.effects.actions import Banish, SwapControl
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.text.phrases import Ability, Mention, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    optional=True,
    cost=Banish(ThisIn(Cards(places=("grave",), whose="you"))),
    targets=(
        Choose(Cards((InArchetype("Yummy"), MONSTER), places=("monsters",), whose="you")),
        Choose(Cards((MONSTER,), places=("monsters",), whose="opponent")),
    ),
    action=SwapControl(Mention(target=True, index=0), Mention(target=True, index=1)),
    punctuated=True,
)
