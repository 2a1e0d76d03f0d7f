# Envoy of Chaos

from duelhall.effects.actions import Apply, Discard
from duelhall.effects.amounts import StatOf
from duelhall.effects.conditions import During
from duelhall.effects.selections import All, Choose, EventCard, Targets, This
from duelhall.effects.statics import THIS_TURN, Boost, Reaction, SetStat, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Either, InArchetype, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER, joined

_KNIGHT = Cards(
    (Showing("face-up"), Either((InArchetype("Black Luster Soldier"), InArchetype("Gaia The Fierce Knight"))), MONSTER),
    ("monsters",),
    "you",
)
_FIGHTS = On("damage calculation", All(Cards((Among(Targets()),))), All(Cards((MONSTER,), whose="opponent")))
_FOE = EventCard(other=True)
_PLAIN = Apply((SetStat(_FOE, ("atk",), StatOf("atk", _FOE, original=True)),), Until("damage calculation"))
READING = Ability(
    Lead(conditions=(During(("battle",)),), quick=True),
    optional=True,
    cost=Discard(This()),
    targets=(Choose(_KNIGHT),),
    action=joined(
        Apply((Boost(Targets(), ("atk",), 1500),), THIS_TURN),
        "and if you do",
        Apply((Reaction(_FIGHTS, _PLAIN),), THIS_TURN),
    ),
    punctuated=True,
)
