# Karate Man

from duelhall.effects.actions import Destroy, Later
from duelhall.effects.selections import This
from duelhall.effects.triggers import On
from duelhall.text.phrases import Sequel

READING = Sequel(Later(On("phase", tags=("end",)), Destroy(This())), join="also")
