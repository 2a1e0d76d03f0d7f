# PSY-Frame Overload

from duelhall.effects.actions import Banish
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Either, Fitting, InArchetype, Showing
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    cost=Banish(
        Choose(
            Cards(
                (
                    InArchetype("PSY-Frame"),
                    MONSTER,
                    Either(
                        (
                            Fitting(Cards(places=("hand",), whose="you")),
                            Fitting(Cards((Showing("face-up"),), places=FIELD, whose="you")),
                        )
                    ),
                ),
                places=("hand", "monsters"),
                whose="you",
            )
        )
    ),
    targets=(Choose(Cards(places=FIELD)),),
    action=Banish(Mention(), face_down=True),
    punctuated=True,
)
