# Supremacy Berry
from duelhall.effects.actions import Damage, If
from duelhall.effects.amounts import LifePoints
from duelhall.effects.chains import AtActivation
from duelhall.effects.conditions import Compare
from duelhall.text.phrases import Sequel

_AHEAD = AtActivation(Compare(LifePoints("you"), ">", LifePoints("opponent")))
READING = Sequel(If(_AHEAD, Damage(1000, "you")), "also")
