# Necro Gardna; Speedroid Tri-Eyed Dice

from duelhall.effects.actions import Banish, If, Later, NegateAttack
from duelhall.effects.conditions import During, Is
from duelhall.effects.selections import All, Battler
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(conditions=(During(whose="opponent"),), quick=True),
    optional=True,
    cost=Banish(ThisIn(Cards(places=("grave",), whose="you"))),
    action=If(
        Is(Battler("attacker"), Cards((MONSTER,), places=("monsters",), whose="opponent")),
        NegateAttack(),
        otherwise=Later(
            On("attack", card=All(Cards((MONSTER,), places=("monsters",), whose="opponent"))),
            NegateAttack(),
            until=THIS_TURN,
        ),
    ),
    punctuated=True,
)
