# Chicken Game
from duelhall.effects.actions import PayLP
from duelhall.effects.script import Limit
from duelhall.effects.summons import OpenToTurnPlayer
from duelhall.text.phrases import Ability, Bullets, Lead

READING = Ability(
    Lead((Limit(),), conditions=(OpenToTurnPlayer(),)),
    optional=True,
    cost=PayLP(1000),
    action=Bullets(True),
    punctuated=True,
)
