# Serial Spell
from duelhall.effects.granting import Imitate
from duelhall.effects.selections import EventCard
from duelhall.text.phrases import Sequel

READING = Sequel(Imitate(EventCard()))
