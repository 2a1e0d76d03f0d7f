# Fata Dragna

from duelhall.effects.script import Materials, Part
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER

READING = Whole(
    (Materials("", (Part(Cards((MONSTER,)), count=2),), alike=("type", "attribute"), different=("level",)),)
)
