"""The rules that every kind of sentence adds its forms to."""

from duelhall.effects.script import Reminder
from duelhall.text.parsing.rules import Rule
from duelhall.text.phrases import Sentence, Whole

sentence = Rule[Sentence]("sentence", "a sentence")
statement = Rule[Sentence]("statement", "a sentence")
sentence("{statement} [.|;|:]", lambda statement: statement)


REMINDER = Whole((Reminder(""),))
