# Power Bond

from duelhall.effects.actions import Damage, Later
from duelhall.effects.triggers import On
from duelhall.text.phrases import Sequel, ThatAmount

READING = Sequel(Later(On("phase", tags=("end",)), Damage(ThatAmount("gained ATK"), "you")))
