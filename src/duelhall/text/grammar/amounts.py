"""How much."""

from collections.abc import Callable
from functools import partial

from duelhall.effects.amounts import Count, CountersOn, Difference, Half, LifePoints, Plus, StatOf, Times
from duelhall.effects.selections import All
from duelhall.effects.terms import FIELD, Amount, Cards, Selection
from duelhall.effects.traits import Among
from duelhall.text.parsing.rules import Rule
from duelhall.text.phrases import (
    Mention,
    SameStat,
    ThatAmount,
)
from duelhall.text.rewriting import merge, placed

counted = Rule[Amount]("counted", "something to count", "monster you control")
"""What follows "for each" or "the number of"."""
counted("[of] {owned}", lambda noun: Count(placed(All(noun))))
counted("{counter} on {definite}", CountersOn)
counted(
    "<material attached to {definite}|material {definite} has|[of] {possessive} materials>",
    lambda c: CountersOn(None, c),
)
counted("{counter} [you] removed | removed {counter}", lambda _: ThatAmount("number"))
counted(
    "{plain noun} [you|that was] {done} [<by|with> this effect|this way|to activate this "
    "<effect|card>|for this card's activation]",
    lambda noun, done: Count(Mention(noun, plural=True, done=done)),
)
counted(
    "{plain noun} sent to <{whose}|the opponent's> GY by this effect",
    lambda noun, whose: Count(
        All(merge(noun, Cards((Among(Mention(plural=True, done="sent")),), ("grave",), whose or "opponent")))
    ),
)
counted(
    "{plain noun} {player} [currently] has in <their|your> {zones}",
    lambda noun, who, zones: Count(All(merge(noun, zones, Cards(whose=who)))),
)
counted("{done} {head}", lambda done, noun: Count(Mention(noun, plural=True, done=done)))
counted("{counter} {player} controls", lambda counter, who: CountersOn(counter, All(Cards((), FIELD, who))))
counted(
    "material attached to <a|all> {noun} | material attached to {plain noun} {location}",
    lambda *noun: CountersOn(None, placed(All(merge(*noun)))),
)
counted(
    "material [you] detached [from this card] [to activate this effect] | detached material",
    Count(Mention(plural=True, done="detached")),
)
counted("material {location}", lambda place: CountersOn(None, All(place)))
counted("of <them|those cards|those monsters>", Count(Mention(plural=True)))

per = Rule[Amount]("per", example="for each monster you control")
per("for <each|every> {counted}", lambda amount: amount)
per("for each {counted} and [for] each {counted}", Plus)
per("for each", Count(Mention(plural=True)))
per("x {quantity}", lambda amount: amount)

original = Rule[bool]("original")
original("[combined|total] original", True)
original("current | [combined|total] [current] <combined|total>", False)

measured = Rule[Callable[[Selection, bool], Amount]]("measured", "a stat", "ATK")
measured("{stat}", lambda stat: partial(StatOf, stat))
measured("ATK </|and> DEF", lambda: SameStat)
measured("Level </|or> Rank", lambda: _level_or_rank)


def _level_or_rank(cards: Selection, original: bool) -> Amount:
    return Plus(StatOf("level", cards, original), StatOf("rank", cards, original))


quantity = Rule[Amount]("quantity", "an amount", "this card's ATK")
quantity("{possessive} [{original}] {measured} [in the GY]", lambda card, original, stat: stat(card, bool(original)))
quantity(
    "the [{original}] {measured} of {definite} [in the GY]", lambda original, stat, card: stat(card, bool(original))
)
quantity(
    "the [{original}] {measured} of all [the] {owned}",
    lambda original, stat, noun: stat(placed(All(noun)), bool(original)),
)
quantity("the [total|combined] number of [the] {counted}", lambda amount: amount)
quantity("the number [you] {done} [<by|to activate> this effect]", lambda done: Count(Mention(plural=True, done=done)))
quantity("{whose} [current] LP", LifePoints)
quantity(
    "the [amount of] [battle] damage <inflicted|you took|taken> | that [battle] damage | the battle "
    "damage | the damage you inflicted",
    ThatAmount("damage"),
)
quantity("the [amount of] LP [you] gained", ThatAmount("damage"))
quantity("the [amount of] LP [you] paid | the [die] result | <that|the declared> Level", ThatAmount())
quantity("the difference between {quantity} and {quantity}", Difference)
quantity(
    "the difference <between your LP and your opponent's|between your and your opponent's LP|in both players' LP>",
    Difference(LifePoints("you"), LifePoints("opponent")),
)

amount = Rule[Amount]("amount", "an amount", "500")
amount("{number} [points]", lambda number: number)
amount("{quantity}", lambda amount: amount)
amount("{quantity} x {number} [points]", Times)
amount("{quantity} + {number}", Plus)
amount("{number} [points] {per}", Times)
amount("half [of] {quantity}", Half)
amount("<double|twice> {quantity}", lambda amount: Times(amount, 2))


def times(number: int, each: Amount | None) -> Amount:
    return number if each is None else each if number == 1 else Times(number, each)
