"""A sentence of one clause that states a rule of its card, and so is read before anything that it could do."""

from duelhall.effects.script import Effect, Reminder
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import sentence
from duelhall.text.phrases import Sentence, Whole

statement = Meaning[Sentence]("statement")
sentence("sentence(effect:{statement})", lambda said: said, order=-2)


def whole(*effects: Effect) -> Whole:
    return Whole(effects)


REMINDER = whole(Reminder(""))
