# Reverse Trap

from duelhall.effects.script import Reminder
from duelhall.text.phrases import Whole

READING = Whole((Reminder(""),))
