# Reload

from duelhall.effects.actions import Draw
from duelhall.effects.bindings import CountFor
from duelhall.text.phrases import Sequel, Touched

READING = Sequel(Draw(CountFor(Touched())), join="then")
