"""How much."""

from duelhall.effects.amounts import Count, CountersOn, Half, LifePoints, Lots, Plus, StatOf, Times
from duelhall.effects.bindings import CountFor
from duelhall.effects.counters import UNNAMED
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import Amount, Cards, Selection, Stat
from duelhall.effects.traits import Among
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import amount
from duelhall.text.phrases import AnyOf, Mention, SameStat, ThatAmount
from duelhall.text.rewriting import MONSTER, placed
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

# Things counted

holders = Meaning[Selection]("cards summed over", "a card")
holders("{definite}", lambda card: card)
holders("{noun}(the|that {done} in:gy)", lambda noun, done: Mention(noun, done=done), order=-1)
holders("{noun}(all|a)", lambda noun: placed(All(noun)), order=1)
holders("{the described}", lambda card: card, order=4)
holders("{foremost}", lambda card: placed(card), order=1)


@holders.case("{chosen}([aside:choice(of:you)])", order=2)
def _any_one(card: Choose) -> Selection:
    if card != Choose(card.cards):
        raise Unclear("it is not clear which card is meant")
    return card


counted = Meaning[Amount]("counted", "something to count")
"""What follows "for each" or "the number of"."""
counted("{made of}([the])", Count, order=-2)


@counted.case("{noun}([the] {done})", order=1)
def _those_so_treated(noun: Cards, done: str, *, phrase: Phrase) -> Amount:
    cards = Mention(noun, plural=True, done=done)
    # Those that went back to an Extra Deck were shuffled too.
    return Count(All(Cards((Among(cards),), ("deck",))) if "main deck" in phrase.text.lower() else cards)


@counted.case("{all of a sort}([the])")
def _those_there(noun: Cards, *, phrase: Phrase) -> Amount:
    if (relative := phrase.part("that")) and relative.text == "banished":
        raise Unclear("these are the cards that were just banished")
    return Count(placed(All(noun)))


counted(
    "card(the that:control(subject:they past) that:destroyed(past by:effect(this)))",
    CountFor(Mention(plural=True, done="destroyed"), controlled=True),
)
counted(
    "card(that:sent(to:gy(of:they) by:effect(of:card(this))))",
    Count(All(Cards((Among(Mention(plural=True, done="sent")),), ("grave",), "opponent"))),
)
counted("they", Count(Mention(plural=True)))
counted("{noun}(those)", lambda noun: Count(Mention(None if noun.traits in ((), (MONSTER,)) else noun, True)))
counted("target([those])", Count(Mention(plural=True, target=True)))
counted("#counter(<on:{definite}, that:be(past on:{definite})>)", CountersOn)
counted("#counter({location})", lambda counter, place: CountersOn(counter, All(place)))
counted("counter(that:removed(by:you past))", ThatAmount("number"))
counted("#counter(<that:removed(by:you past), removed>)", lambda _: ThatAmount("number"))
counted("counter(<on:{definite}, that:be(past on:{definite})>)", lambda card: CountersOn(UNNAMED, card))
counted("material({location})", lambda place: CountersOn(None, All(place)))
counted("material(that:detached)", Count(Mention(plural=True, done="detached")))
counted("and(1:{counted} 2:{counted})", Plus, order=2)
counted("counter([<these, of:it>])", CountersOn(UNNAMED, This()))
counted(
    "material(<that:attached(to:{cards summed over}), that:have(subject:{definite}), of:{definite}>)",
    lambda cards: CountersOn(None, cards),
)

per = Meaning[Amount]("per")
"""In its role: "for each monster you control", "x its Level"."""
per("for-each:{counted}", lambda each: each)
per("for-each:one", Count(Mention(plural=True)))
per("for-each:{counted}(count:#number)", Lots)
per("for-each:{amount}(count:#number)", Lots, order=1)
per("x:{amount}", lambda factor: factor)


def times(number: int, each: Amount | None) -> Amount:
    return number if each is None else each if number == 1 else Times(number, each)


amount("#number", lambda number: number)
amount("number(of:{counted})", lambda count: count)
amount("#number(x:number(of:{definite}) of:material)", lambda each, card: Times(each, CountersOn(None, card)))
amount("number(of:heads)", ThatAmount("result"))
amount("number(that:removed)", ThatAmount("number"))
amount("number(that)", ThatAmount("count"))
amount("number(of:{amount})", lambda it: it, order=1)
amount("number({done})", lambda done: Count(Mention(plural=True, done=done)))

# Stats


def _stat_of(stats: tuple[Stat, ...], cards: Selection, original: bool) -> Amount:
    return SameStat(cards, original) if len(stats) > 1 else StatOf(stats[0], cards, original)


@amount.case("{stats}(of:{cards summed over} [{=original}] [total] [in:{=gy}])")
def _stat(stats: tuple[Stat, ...], cards: Selection, which: str | None, grave: str | None) -> Amount:
    if grave and cards == Mention():  # "Its ATK in the GY" is that of the card that went there.
        cards = Mention(done="sent")
    return _stat_of(stats, cards, which == "original")


@amount.case("/|or(1:level 2:rank of:{definite} [{=original}])")
def _level_or_rank(card: Selection, original: str | None) -> Amount:
    return Plus(StatOf("level", card, bool(original)), StatOf("rank", card, bool(original)))


amount("{chosen}", lambda card: SameStat(placed(_any_one(card))), order=5)
amount("or(1:#number 2:{numbers})", lambda first, others: AnyOf((first, *others)))
amount("one(of:{cards summed over} [{=original}])", lambda card, original: SameStat(card, bool(original)))
amount(
    "{stat}([total] that:have(subject:{definite} past on:field))",
    lambda stat, card: StatOf(stat, card, last_known="on the field"),
)
amount(
    "{stat}([total] that:have(subject:{definite} past while:be(object:face-up on:field)))",
    lambda stat, card: StatOf(stat, card, last_known="face-up"),
)


amount("{stat}(that:have(subject:{definite} <past in:hand, [round-down]>))", StatOf)


@amount.case("{stat}(of:{definite} on:field)")
def _had(stat: Stat, card: Selection) -> Amount:
    if not isinstance(card, Mention | This):
        raise Unclear("the card may not have left the field")
    return StatOf(stat, card, last_known="on the field")


# LP, and what an action came to

amount("lp(of:{player})", LifePoints)
amount(
    "damage|battle-damage([that] [that:inflicted|taken([past by:you|they])])",
    ThatAmount("damage"),
)
amount("lp(that:gained)", ThatAmount("damage"))
amount("lp(that:paid([past by:you] [{by this effect}]))", lambda _: ThatAmount())
amount("amount(<of:{amount}, compared:equal(to:{amount})>)", lambda it: it)
amount("atk(that lost)", ThatAmount("lost ATK"))
amount("result", ThatAmount())
amount("result(that)", ThatAmount("result"))
amount("level(that|declared)", ThatAmount())
# Sums

amount("{amount}(plus:#number)", Plus, order=1)
amount("{amount}({per})", Times, order=2)
amount("{amount}(half)", Half, order=3)
amount("{amount}(double)", lambda it: Times(it, 2), order=3)
