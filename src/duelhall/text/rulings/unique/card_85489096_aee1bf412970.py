# Arsenal Summoner

from duelhall.effects.actions import ToHand
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, InArchetype, Named, Non
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Yours

READING = Ability(
    lead=Lead(triggers=(On("flipped", card=This()),)),
    action=ToHand(
        Yours(
            Choose(
                Cards(
                    (
                        InArchetype("Guardian"),
                        Non(
                            Either(
                                (
                                    Named("Celtic Guardian"),
                                    Named("Winged Dragon, Guardian of the Fortress #1"),
                                    Named("Winged Dragon, Guardian of the Fortress #2"),
                                    Named("Guardian of the Labyrinth"),
                                    Named("The Reliable Guardian"),
                                )
                            )
                        ),
                    ),
                    places=("deck",),
                    whose="you",
                )
            )
        )
    ),
    punctuated=True,
)
