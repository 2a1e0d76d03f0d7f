# Yosenju Oyam

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import StatOf
from duelhall.effects.selections import All, Foe, This
from duelhall.effects.statics import THIS_TURN, SetStat
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Ability, Battling, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        conditions=(Battling(This(), "either", foe=All(Cards((Showing("face-up"), MONSTER), whose="opponent"))),),
        moment="damage step starts",
    ),
    optional=True,
    action=Apply((SetStat(This(), ("atk", "def"), StatOf("atk", Foe(Mention()), original=True)),), until=THIS_TURN),
    punctuated=True,
)
