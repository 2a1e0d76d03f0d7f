# Flip Flop Frog

from duelhall.effects.actions import ToHand
from duelhall.effects.amounts import Count
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Named, Non, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("flipped", card=This()),), when=True),
    optional=True,
    action=ToHand(
        Choose(
            Cards((MONSTER,), places=("monsters",), whose="opponent"),
            most=Count(
                All(
                    Cards(
                        (Showing("face-up"), InArchetype("Frog"), MONSTER, Non(Named("Frog the Jam"))),
                        places=("monsters",),
                        whose="you",
                    )
                )
            ),
        )
    ),
)
