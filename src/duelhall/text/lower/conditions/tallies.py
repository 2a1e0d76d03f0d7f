"""Conditions on counters, and on both players' cards at once."""

from duelhall.effects.amounts import Count, CountersOn
from duelhall.effects.conditions import Compare, Exists, Not
from duelhall.effects.selections import All
from duelhall.effects.terms import Selection
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.conditions.presence import at_least, controlled
from duelhall.text.lower.meanings import condition
from duelhall.text.rewriting import placed

bearer = Meaning[Selection]("bearer of counters")
"""In its role."""
bearer("{location}", All)
bearer("on:{definite}", lambda card: card)
condition(
    "be|exist(<subject:#counter(count:{bound+}) {bearer of counters},"
    " subject:#counter(count:{bound+} {bearer of counters})>)",
    lambda name, bound, cards: Compare(CountersOn(name, cards), *at_least(bound)),
)
condition("control(subject:player(neither) object:{noun}(a))", lambda noun: Not(Exists(controlled("both", noun))))
condition(
    "control(subject:player(both) object:{noun}(count:the-same-number))",
    lambda noun: Compare(Count(All(controlled("you", noun))), "==", Count(All(controlled("opponent", noun)))),
)


condition(
    "have(subject:you object:#counter(count:{bound+}) on:{all of a sort})",
    lambda name, bound, cards: Compare(CountersOn(name, placed(All(cards))), *at_least(bound)),
)
