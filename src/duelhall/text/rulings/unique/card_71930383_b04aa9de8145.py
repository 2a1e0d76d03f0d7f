# Patroid

from duelhall.effects.actions import Reveal
from duelhall.effects.conditions import During
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(limits=(Limit(),), conditions=(During(("main1", "main2"), whose="you"),)),
    optional=True,
    action=Reveal(Choose(Cards((Showing("face-down"),), places=FIELD, whose="opponent")), look=True),
)
