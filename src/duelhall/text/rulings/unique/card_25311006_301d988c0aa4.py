# Triple Tactics Talent

from duelhall.effects.conditions import And, During, Happened
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Bullets, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        conditions=(
            And(
                (
                    During(whose="you"),
                    Happened(
                        On("activated", card=All(Cards((MONSTER,))), player="opponent", any_tag=("main1", "main2"))
                    ),
                )
            ),
        )
    ),
    action=Bullets(True),
    punctuated=True,
)
