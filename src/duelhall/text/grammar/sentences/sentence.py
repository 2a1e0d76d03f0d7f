"""The rules that every kind of sentence adds its forms to."""

from duelhall.effects.script import Reminder
from duelhall.text.parsing.rules import Rule
from duelhall.text.phrases import Sentence, Whole

sentence = Rule[Sentence]("sentence", "a sentence", "Draw 1 card.")
statement = Rule[Sentence]("statement", "a sentence", "Draw 1 card")
sentence("{statement} [.|;|:]", lambda statement: statement)


REMINDER = Whole((Reminder(""),))
