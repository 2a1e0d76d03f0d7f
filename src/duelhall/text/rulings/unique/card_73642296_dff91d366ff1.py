# Ghost Belle & Haunted Mansion

from duelhall.effects.actions import Discard, NegateActivation
from duelhall.effects.chains import Would
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "activated",
                card=All(
                    Cards(
                        (
                            Either(
                                (
                                    Would("add to the hand", cards=Cards(places=("grave",)), includes=True),
                                    Would("return to the deck", cards=Cards(places=("grave",)), includes=True),
                                    Would("special summon", cards=Cards(places=("grave",)), includes=True),
                                    Would("banish", cards=Cards(places=("grave",)), includes=True),
                                )
                            ),
                        )
                    )
                ),
            ),
        ),
        when=True,
        quick=True,
    ),
    optional=True,
    cost=Discard(This()),
    action=NegateActivation(),
    punctuated=True,
)
