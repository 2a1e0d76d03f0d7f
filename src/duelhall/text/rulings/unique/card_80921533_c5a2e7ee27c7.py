# Mausoleum of the Emperor

from duelhall.effects.summons import OpenToTurnPlayer
from duelhall.text.phrases import Ability, Bullets, Lead

READING = Ability(lead=Lead(conditions=(OpenToTurnPlayer(),)), optional=True, action=Bullets(True), punctuated=True)
