# King Beast Barbaros

from duelhall.effects.actions import Banish, Destroy
from duelhall.effects.selections import Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Either, Fitting, InArchetype, Showing
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    optional=True,
    cost=Banish(
        Choose(
            Cards(
                (
                    InArchetype("Barbaros"),
                    MONSTER,
                    Either((Fitting(Cards(places=("grave",))), Fitting(Cards((Showing("face-up"),), places=FIELD)))),
                ),
                places=("grave", "monsters"),
                whose="you",
            )
        )
    ),
    targets=(Choose(Cards(places=FIELD, whose="opponent"), count=2),),
    action=Destroy(Mention(plural=True)),
    punctuated=True,
)
