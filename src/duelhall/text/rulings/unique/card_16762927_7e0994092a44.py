# Gravekeeper's Servant

from duelhall.effects.actions import SendToGrave
from duelhall.effects.selections import All, Top
from duelhall.effects.statics import AttackCost
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing((AttackCost(All(Cards((MONSTER,), places=("monsters",), whose="opponent")), SendToGrave(Top())),))
