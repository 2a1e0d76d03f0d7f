# Brain Jacker

from duelhall.effects.actions import GainLP
from duelhall.effects.conditions import During
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(conditions=(During(("standby",), whose="opponent"),)), action=GainLP(500, player="opponent")
)
