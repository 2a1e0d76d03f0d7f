# Gem-Knight Seraphinite

from duelhall.effects.conditions import During
from duelhall.effects.summons import ExtraNormalSummon
from duelhall.text.phrases import Standing

READING = Standing((ExtraNormalSummon(),), conditions=(During(("main1", "main2"), whose="you"),))
