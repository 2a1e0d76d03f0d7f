# Crowley, the Magistus of Grimoires; Rilliona, the Magistus of Verre

from duelhall.effects.actions import Banish, Equip
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Fitting, InArchetype, Non, WithStat
from duelhall.text.phrases import Ability, Mention, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    optional=True,
    cost=Banish(ThisIn(Cards(places=("grave",), whose="you"))),
    targets=(Choose(Cards((InArchetype("Magistus"), MONSTER), places=("monsters",), whose="you")),),
    action=Equip(
        Choose(
            Cards(
                (InArchetype("Magistus"), MONSTER, Non(Fitting(Cards((WithStat("level", "==", 4), MONSTER))))),
                places=("grave",),
                whose="you",
            )
        ),
        Mention(),
    ),
    punctuated=True,
)
