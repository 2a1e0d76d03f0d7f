# Mobius the Mega Monarch
from duelhall.effects.conditions import Is
from duelhall.effects.selections import Targets, This
from duelhall.effects.summons import MadeWith
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, OfAttribute, OnlyIf, SummonedBy
from duelhall.text.phrases import Rider
from duelhall.text.rewriting import MONSTER

_BY_WATER = Is(This(), Cards((SummonedBy(("tribute",)), MadeWith(Cards((OfAttribute(("WATER",)), MONSTER))))))
READING = Rider("last", unanswerable=Cards((Among(Targets()), OnlyIf(_BY_WATER)), whose="opponent"))
