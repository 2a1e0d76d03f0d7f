"""How much."""

from duelhall.effects.amounts import (
    Count,
    CountersOn,
    Difference,
    EventAmount,
    Half,
    LastAmount,
    LifePoints,
    StatOf,
    Times,
)
from duelhall.effects.selections import All
from duelhall.effects.terms import Amount
from duelhall.text.parsing.rules import Rule
from duelhall.text.phrases import Mention
from duelhall.text.rewriting import placed

counted = Rule[Amount]("counted", "something to count")
"""What follows "for each" or "the number of"."""
counted("[of] {owned}", lambda noun: Count(placed(All(noun))))
counted("{counter} on {definite}", CountersOn)
counted("{counter} on {area}", lambda counter, area: CountersOn(counter, All(area)))
counted(
    "<material attached to {definite}|material {definite} has|[of] {possessive} materials>",
    lambda c: CountersOn(None, c),
)
counted("{counter} [you] removed | removed {counter}", lambda _: LastAmount())
counted(
    "{head} [you] {done} [by this effect|this way|to activate this <effect|card>]",
    lambda noun, done: Count(Mention(noun, plural=True, done=done)),
)
counted("{done} {head}", lambda done, noun: Count(Mention(noun, plural=True, done=done)))
counted("of <them|those cards|those monsters>", Count(Mention(plural=True)))

per = Rule[Amount]("per")
per("for <each|every> {counted}", lambda amount: amount)
per("for each", Count(Mention(plural=True)))
per("x {quantity}", lambda amount: amount)

original = Rule[bool]("original")
original("[combined|total] original", True)
original("current | [combined|total] [current] <combined|total>", False)

quantity = Rule[Amount]("quantity", "an amount")
quantity("{possessive} [{original}] {stat}", lambda card, original, stat: StatOf(stat, card, bool(original)))
quantity("the [{original}] {stat} of {definite}", lambda original, stat, card: StatOf(stat, card, bool(original)))
quantity(
    "the [{original}] {stat} of all {owned}",
    lambda original, stat, noun: StatOf(stat, placed(All(noun)), bool(original)),
)
quantity("the [total] number of {counted}", lambda amount: amount)
quantity("{whose} [current] LP", LifePoints)
quantity("the [amount of] [battle] damage <inflicted|you took|taken> | that [battle] damage", EventAmount())
quantity("the [amount of] LP [you] gained", EventAmount())
quantity("the [amount of] LP [you] paid | the [die] result | <that|the declared> Level", LastAmount())
quantity("the difference between {quantity} and {quantity}", Difference)
quantity(
    "the difference <between your LP and your opponent's|between your and your opponent's LP|in both players' LP>",
    Difference(LifePoints("you"), LifePoints("opponent")),
)

amount = Rule[Amount]("amount", "an amount")
amount("{number} [points]", lambda number: number)
amount("{quantity}", lambda amount: amount)
amount("{quantity} x {number} [points]", Times)
amount("{number} [points] {per}", Times)
amount("half [of] {quantity}", Half)
amount("<double|twice> {quantity}", lambda amount: Times(amount, 2))


def times(number: int, each: Amount | None) -> Amount:
    return number if each is None else each if number == 1 else Times(number, each)
