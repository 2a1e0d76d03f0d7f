# Minor Goblin Official

from duelhall.effects.actions import Damage
from duelhall.effects.conditions import During
from duelhall.text.phrases import Ability, Lead

READING = Ability(lead=Lead(conditions=(During(("standby",), whose="opponent"),)), action=Damage(500))
