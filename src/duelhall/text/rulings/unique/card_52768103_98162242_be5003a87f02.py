# KA-2 Des Scissors; Needle Burrower

from duelhall.effects.actions import Damage
from duelhall.effects.amounts import StatOf, Times
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "moved",
                card=All(Cards((MONSTER,))),
                other=This(),
                tags=("destroyed", "by battle"),
                destinations=("grave",),
            ),
        ),
        when=True,
    ),
    action=Damage(Times(StatOf("level", Mention(Cards((MONSTER,)), done="destroyed")), 500)),
)
