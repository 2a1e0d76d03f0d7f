# Black Illusion Ritual

from duelhall.effects.terms import Cards
from duelhall.text.phrases import RitualTributes
from duelhall.text.rewriting import MONSTER

READING = RitualTributes(Cards((MONSTER,), places=("hand", "monsters"), whose="you"), False, 1)
