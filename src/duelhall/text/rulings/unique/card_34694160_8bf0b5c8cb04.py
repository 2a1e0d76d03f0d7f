# The Eye of Truth

from duelhall.effects.actions import GainLP, If
from duelhall.effects.conditions import During, Exists
from duelhall.effects.script import Limit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.text.phrases import THEY, Ability, Lead

READING = Ability(
    lead=Lead(
        limits=(Limit(),),
        conditions=(
            During(("standby",), whose="opponent"),
            Exists(Cards((OfKind(("spell",)),), places=("hand",), whose=THEY)),
        ),
    ),
    action=If(Exists(Cards((OfKind(("spell",)),), places=("hand",), whose=THEY)), GainLP(1000, player="that player")),
    punctuated=True,
)
