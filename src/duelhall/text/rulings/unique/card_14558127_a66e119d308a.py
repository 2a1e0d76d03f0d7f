# Ash Blossom & Joyous Spring

from duelhall.effects.actions import Discard, NegateEffect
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
                                    Would("add to the hand", cards=Cards(places=("deck",)), includes=True),
                                    Would("special summon", cards=Cards(places=("deck",)), includes=True),
                                    Would("send to the grave", cards=Cards(places=("deck",)), includes=True),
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
    action=NegateEffect(),
    punctuated=True,
)
