# Weapon Change

from duelhall.effects.actions import Apply, PayLP
from duelhall.effects.conditions import During
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose
from duelhall.effects.statics import SwapStats, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),), conditions=(During(("standby",), whose="you"),)),
    optional=True,
    cost=PayLP(700),
    targets=(Choose(Cards((OfType(("Warrior", "Machine")), MONSTER), places=("monsters",), whose="you")),),
    action=Apply((SwapStats(Mention(target=True)),), until=Until("turn", whose="opponent", next=True)),
    punctuated=True,
)
