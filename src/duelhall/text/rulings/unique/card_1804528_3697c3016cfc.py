# Dark Coffin
from duelhall.effects.actions import By, Destroy, Discard, OneOf
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    Lead(
        triggers=(
            On(
                "moved",
                All(Cards((Showing("face-down"), Among(This())), ("monsters", "spells"))),
                tags=("destroyed",),
                destinations=("grave",),
            ),
        ),
        when=True,
    ),
    action=By(
        "opponent",
        OneOf(
            (
                Discard(Choose(Cards(places=("hand",), whose="you"), random=True)),
                Destroy(Choose(Cards((MONSTER,), ("monsters",), "you"))),
            ),
            (),
        ),
    ),
    punctuated=True,
)
