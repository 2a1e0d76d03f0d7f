# D.D. Designator

from duelhall.effects.actions import Banish
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Sequel

READING = Sequel(Banish(Choose(Cards(places=("hand",), whose="you"), random=True)), join="otherwise")
