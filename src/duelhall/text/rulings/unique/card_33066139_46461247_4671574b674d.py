# Reaper of the Cards; Trap Master

from duelhall.text.phrases import Unveiling

READING = Unveiling(reveals=True)
