# Fake Trap
from duelhall.effects.script import Reminder
from duelhall.text.phrases import Whole

# The sentence before it reveals them.
READING = Whole((Reminder(""),))
