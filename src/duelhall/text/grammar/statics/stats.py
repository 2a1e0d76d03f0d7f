"""Changes to a card's ATK, DEF, Level, name, Type and Attribute."""

from collections.abc import Callable
from typing import Any

from duelhall.cards.card import ATTRIBUTES
from duelhall.effects.amounts import Half, StatOf, Times
from duelhall.effects.selections import All
from duelhall.effects.statics import Become, Boost, Resemble, SetStat, SwapStats
from duelhall.effects.terms import Amount, Cards, Selection, Stat, Term
from duelhall.effects.traits import Among, WithStat
from duelhall.text.grammar.amounts import times
from duelhall.text.grammar.statics.subjects import ITSELF, SUBJECT, Statics, predicate, said_of, static
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import (
    Mention,
    SameStat,
    ThatAmount,
)
from duelhall.text.rewriting import substitute
from duelhall.text.shorthand import Decree


def _respectively(stats: tuple[Stat, ...], amount: Amount) -> list[tuple[tuple[Stat, ...], Amount]]:
    """In "gains ATK/DEF equal to its ATK/DEF", each stat has an amount of its own."""
    same = next((it for it in amount.walk() if isinstance(it, SameStat)), None) if isinstance(amount, Term) else None
    if same is None:
        return [(stats, amount)]
    return [((stat,), substitute(Half(amount), same, StatOf(stat, same.cards, same.original)).amount) for stat in stats]


change = Rule[tuple[tuple[Stat, ...], Amount]]("change", "an amount of ATK or DEF", "500 ATK")
change("{number} [points of] {stats} [{per}]", lambda number, stats, each: (stats, times(number, each)))
change("{stats} equal to {amount}", lambda stats, amount: (stats, amount))
change(
    "[{=half} [of]] {possessive} [{=original}] ATK",
    lambda half, card, original: (
        ("atk",),
        Half(StatOf("atk", card, bool(original))) if half else StatOf("atk", card, bool(original)),
    ),
)
change(
    "{stats} equal to <{possessive}|that of {definite}>",
    lambda stats, card: (stats, StatOf(stats[0], card) if len(stats) == 1 else SameStat(card)),
)


def _paired(stats: tuple[Stat, ...], amount: Amount) -> list[tuple[tuple[Stat, ...], Amount]]:
    return _respectively(stats, amount) if len(stats) > 1 else [(stats, amount)]


changes = Rule[tuple[tuple[tuple[Stat, ...], Amount], ...]]("changes", "an amount of ATK or DEF", "500 ATK")
changes("{change}", lambda one: tuple(_paired(*one)))
changes(
    "{number} ATK <and|/> {number} DEF [{per}]",
    lambda atk, df, each: ((("atk",), times(atk, each)), (("def",), times(df, each))),
)

changes(
    "{number} Level and {number} {stats} [{per}]",
    lambda levels, number, stats, each: ((("level",), times(levels, each)), (stats, times(number, each))),
)

Scaling = Callable[[Amount], Amount]
scaling = Rule[Scaling]("scaling")
scaling("halve | halved", lambda: Half)
scaling("double | doubled", lambda: lambda amount: Times(amount, 2))


def scaled(stats: tuple[Stat, ...], scale: Scaling, original: str | None = None) -> Statics:
    return tuple(
        SetStat(SUBJECT, (stat,), scale(StatOf(stat, ITSELF, bool(original))), bool(original)) for stat in stats
    )


direction = Rule[bool]("direction")
direction("increase | increased", False)
direction("decrease | decreased | reduce | reduced", True)

aspect = Rule[tuple[Selection, tuple[Stat, ...], bool]]("aspect", "a card's stat", "its ATK")
""" "Its original ATK": whose, which stats, and whether the original ones."""
aspect("{possessive} [{=original}|current] {stats}", lambda card, original, stats: (card, stats, bool(original)))
aspect("the [{=original}|current] {stats} of {subject}", lambda original, stats, cards: (cards, stats, bool(original)))
aspect("{chosen} 's {stats}", lambda cards, stats: (cards, stats, False))


def boosted(aspect: tuple[Selection, tuple[Stat, ...], bool], loses: bool, amount: Amount) -> Statics:
    cards, stats, original = aspect
    if original:
        raise Unclear("an original stat can only be replaced")
    return said_of(cards, (Boost(SUBJECT, stats, amount, loses),))


def _becomes(aspect: tuple[Selection, tuple[Stat, ...], bool], amount: Amount) -> Statics:
    cards, stats, original = aspect
    return said_of(cards, tuple(SetStat(SUBJECT, *each, original) for each in _respectively(stats, amount)))


def _exactly(stats: tuple[Stat, ...], number: int, card: Selection) -> Statics:
    """Only a monster that has so much to lose can lose it. No Level falls below 1."""
    enough = (WithStat(stat, ">" if stat == "level" else ">=", number) for stat in stats)
    return (Boost(All(Cards((Among(card), *enough), ("monsters",))), stats, number, loses=True),)


def _scaled(aspect: tuple[Selection, tuple[Stat, ...], bool], scale: Scaling) -> Statics:
    cards, stats, original = aspect
    return said_of(cards, scaled(stats, scale, "original" if original else None))


predicate(
    "[each|will] {=gains|loses} {changes}",
    lambda verb, changes: tuple(Boost(SUBJECT, stats, amount, verb == "loses") for stats, amount in changes),
)
predicate("{direction} its {stats} by {amount}", lambda loses, stats, amount: (Boost(SUBJECT, stats, amount, loses),))
predicate("becomes <that|the declared> Level", (SetStat(SUBJECT, ("level",), ThatAmount("result")),))
predicate("becomes {possessive} Level", lambda card: (SetStat(SUBJECT, ("level",), StatOf("level", card)),))
predicate("loses exactly {number} {stats}", lambda number, stats: _exactly(stats, number, SUBJECT))
predicate("<becomes|is> Level {number}", lambda level: (SetStat(SUBJECT, ("level",), level),))
predicate("<becomes|is treated as> [a] {type} [monster]", lambda sort: (Become(SUBJECT, monster_type=sort),))
predicate("<becomes|is treated as> {attribute} [monster]", lambda attribute: (Become(SUBJECT, attribute=attribute),))
for _attribute in ATTRIBUTES:
    predicate(f"is also <{_attribute}|{_attribute}-Attribute>", (Become(SUBJECT, attribute=_attribute, also=True),))
predicate("<becomes|is treated as> a Tuner [monster]", (Become(SUBJECT, tuner=True),))

static("{aspect} is {direction} by {amount}", boosted)
static("{aspect} equals {amount}", _becomes)
static("{aspect} <[each|will] becomes [equal to|the same as]|is [each] [equal to]> {amount}", _becomes)
static(
    "[make] {aspect} [each] becomes [equal to|the same as] <{possessive}|<that|those> of {definite}>",
    lambda aspect, card: _becomes(aspect, SameStat(card)),
)
static(
    "<reduce|decrease> {possessive} {stats} by exactly {number}",
    lambda card, stats, number: _exactly(stats, number, card),
)
static("{aspect} <is|becomes> {scaling}", _scaled)
static(
    "{possessive} name <becomes|is treated as> {name} | make {possessive} name [become] {name}",
    lambda card, name: (Become(card, name=name),),
)
static("all effects that add or subtract ATK or DEF are reversed", (Decree("both", "boosts reversed"),))
static("{direction} {aspect} by {amount}", lambda loses, aspect, amount: boosted(aspect, loses, amount))
static("{scaling} {aspect}", lambda scale, aspect: _scaled(aspect, scale))
static("<change {aspect} to|make {aspect} [[each] become] [equal to]> {amount}", _becomes)
static(
    "switch the [current|{=original}] ATK <and|/> DEF of {subject}",
    lambda original, cards: said_of(cards, (SwapStats(SUBJECT, bool(original)),)),
)
static(
    "switch {possessive} [current|{=original}] ATK <and|/> DEF",
    lambda cards, original: said_of(cards, (SwapStats(SUBJECT, bool(original)),)),
)
static("treat {subject} as a Tuner [monster]", lambda cards: said_of(cards, (Become(SUBJECT, tuner=True),)))
static("make {subject} Level {number}", lambda cards, level: said_of(cards, (SetStat(SUBJECT, ("level",), level),)))

static(
    "{direction} {aspect} by {number} and [its] {stats} by {number}",
    lambda loses, aspect, one, stats, other: (
        boosted(aspect, loses, one) + boosted((aspect[0], stats, False), loses, other)
    ),
)
static(
    "{possessive} Attribute <becomes|is treated as> {attribute}",
    lambda card, it: said_of(card, (Become(SUBJECT, attribute=it),)),
)
static(
    "{possessive} Type <becomes|is treated as> {type}",
    lambda card, it: said_of(card, (Become(SUBJECT, monster_type=it),)),
)


facet = Rule[tuple[str, ...]]("facet", "a name, a Type, an Attribute or a stat")
facet("{=name|type|attribute|level}", lambda word: (word,))
facet("ATK/DEF", ("atk", "def"))

facets = Rule[tuple[str, ...]]("facets", "a name, a Type, an Attribute or a stat")
facets("{facet} [<[,] and|,|/> {facets}]", lambda these, those: these + (those or ()))


@static.reads(
    "{possessive} {facets} becomes [the same as] <{possessive} [{=original}] [{facets}]|<that|those> of {definite}>"
)
def _likened(
    card: Selection, facets: tuple[Any, ...], model: Selection, original: str | None, again: tuple[str, ...] | None
) -> Statics:
    if again not in (None, facets):
        raise Unclear("these are not of one sort")
    if len(facets) > 1 and card == Mention():
        raise Unclear("it is not clear which card is meant")
    return tuple(
        SetStat(card, (it,), StatOf(it, model, bool(original)))
        if it in ("level", "atk", "def")
        else Resemble(card, it, model, bool(original))
        for it in facets
    )


predicate("becomes <that|the declared> {=type|attribute}", lambda feature: (Resemble(SUBJECT, feature),))
predicate("becomes the declared Monster Type", (Resemble(SUBJECT, "type"),))
static(
    "{direction} {possessive} Level/Rank by {number}",
    lambda loses, card, number: said_of(card, (Boost(SUBJECT, ("level", "rank"), number, loses),)),
)
