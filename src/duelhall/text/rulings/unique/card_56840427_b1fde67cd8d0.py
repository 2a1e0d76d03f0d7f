# Number C39: Utopia Ray

from duelhall.effects.amounts import LifePoints
from duelhall.effects.conditions import Compare
from duelhall.text.phrases import Rider

READING = Rider("last", condition=Compare(LifePoints("you"), "<=", 1000), on_resolution_too=True)
