# Sasuke Samurai #4

from duelhall.effects.actions import Destroy
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Mention, Outcome
from duelhall.text.rewriting import MONSTER

READING = Outcome((1,), Destroy(Mention(Cards((MONSTER,), whose="opponent"))), 2, called=True)
