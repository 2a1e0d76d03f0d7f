# Drill Warrior

from duelhall.effects.actions import Sequence, SpecialSummon, Step, ToHand
from duelhall.effects.banishing import BanishedByThis
from duelhall.effects.conditions import CameBy, During
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, ThisIn, Yours
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        conditions=(
            During(("standby",), whose="you"),
            CameBy(On("moved", card=This(), destinations=("banished",)), whose="you"),
        )
    ),
    action=Sequence(
        SpecialSummon(ThisIn(Cards((Among(BanishedByThis()),), places=("banished",)))),
        (Step("then", ToHand(Yours(Choose(Cards((MONSTER,), places=("grave",), whose="you"))))),),
    ),
    punctuated=True,
)
