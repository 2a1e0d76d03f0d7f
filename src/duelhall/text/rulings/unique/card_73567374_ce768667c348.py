# Unleash Your Power!

from duelhall.effects.actions import ChangePosition, Later
from duelhall.effects.triggers import On
from duelhall.text.phrases import Mention, Sequel

READING = Sequel(Later(On("phase", tags=("end",)), ChangePosition(Mention(plural=True), "set")))
