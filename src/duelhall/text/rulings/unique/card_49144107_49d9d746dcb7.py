# Creepy Coney

from duelhall.effects.actions import Damage
from duelhall.effects.amounts import Count, Times
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Fitting, Non, OfKind, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("flipped", card=This()),)),
    action=Damage(
        Times(
            1000,
            Count(
                All(
                    Cards(
                        (
                            Showing("face-up"),
                            OfKind(("normal",)),
                            MONSTER,
                            Non(Fitting(Cards((OfKind(("token",)), MONSTER)))),
                        ),
                        places=("monsters",),
                        whose="you",
                    )
                )
            ),
        )
    ),
    punctuated=True,
)
