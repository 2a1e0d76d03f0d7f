# Final Countdown

from duelhall.effects.actions import Later, Win
from duelhall.effects.triggers import On
from duelhall.text.phrases import Sequel

READING = Sequel(Later(On("phase", tags=("end",)), Win(), count=20))
