# Bombardment Beetle

from duelhall.effects.actions import Destroy, If
from duelhall.effects.conditions import Is
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.text.phrases import Mention, Sequel
from duelhall.text.rewriting import MONSTER

READING = Sequel(If(Is(Mention(), Cards((OfKind(("effect",)), MONSTER))), Destroy(Mention())))
