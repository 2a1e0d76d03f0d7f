# Gateway of the Six

from duelhall.text.phrases import Ability, Bullets

READING = Ability(optional=True, action=Bullets(True), punctuated=True)
