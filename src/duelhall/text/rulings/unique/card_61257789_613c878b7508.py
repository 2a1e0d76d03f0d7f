# Stardust Dragon/Assault Mode
from duelhall.effects.script import SummonLimit
from duelhall.effects.selections import This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Either, Named
from duelhall.text.phrases import Whole

_BY = Cards((Either((Named("Assault Mode Activate"), Among(This()))),))
READING = Whole((SummonLimit("", only_by=("effect", "own effect"), by_cards=_BY),))
