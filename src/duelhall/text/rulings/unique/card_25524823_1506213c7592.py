# Gravekeeper's Oracle

from duelhall.effects.script import TributeRule
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER

READING = Whole((TributeRule("", 3), TributeRule("", 1, cards=Cards((InArchetype("Gravekeeper's"), MONSTER)))))
