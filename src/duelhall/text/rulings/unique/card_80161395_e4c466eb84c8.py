# Mystik Wok

from duelhall.effects.actions import GainLP, OneOf
from duelhall.effects.amounts import StatOf
from duelhall.text.phrases import Mention, Sequel

READING = Sequel(OneOf((GainLP(StatOf("atk", Mention())), GainLP(StatOf("def", Mention()))), ()))
