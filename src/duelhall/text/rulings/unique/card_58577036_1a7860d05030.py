# Reasoning

from duelhall.effects.actions import By, DeclareLevel
from duelhall.text.phrases import Ability

READING = Ability(action=By("opponent", DeclareLevel(1, 12)))
