"""A sentence of one clause that states a rule of its card, and so is read before anything that it could do."""

from duelhall.effects.script import Effect, Reminder
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import sentence
from duelhall.text.phrases import Sentence, Whole
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

statement = Meaning[Sentence]("statement")
sentence("sentence(effect:{statement})", lambda said: said, order=-2)
statement("{statement}(subject:card(this))", lambda said: said, order=1)


def whole(*effects: Effect) -> Whole:
    return Whole(effects)


REMINDER = whole(Reminder(""))


@statement.case("{statement:active}", order=8)
def _as_what_you_can_do(said: Sentence, *, phrase: Phrase) -> Sentence:
    """ "This effect can only be used once per turn"."""
    if not (phrase.says("can") and phrase.part("subject")):
        raise Unclear("it does not say who does this")
    return said
