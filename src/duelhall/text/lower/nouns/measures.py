"""What a card has: "with 1500 or less ATK", "Level 4", "with the same Type as that monster"."""

from typing import NamedTuple

from duelhall.effects.amounts import Half, StatOf
from duelhall.effects.declaring import AsDeclared
from duelhall.effects.selections import Choose, Each
from duelhall.effects.terms import Amount, Cards, Comparison, Stat
from duelhall.effects.traits import Either, Holding, Named, Non, Originally, WithStat, WithUnknown
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import qualifier
from duelhall.text.lower.nouns.adjectives import as_trait, having
from duelhall.text.phrases import Counterpart, Mention, SameStat
from duelhall.text.rewriting import changed, merge
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear


class Gauge(NamedTuple):
    """The stats by which a card is judged."""

    stats: tuple[Stat, ...]
    any_one: bool = False
    original: bool = False

    def at(self, limit: tuple[Comparison, Amount]) -> Cards:
        how, amount = limit
        if isinstance(amount, Half) and how in ("<=", ">"):  # Level 2 is more than half of Level 3.
            amount = changed(amount, rounds_down=True)
        traits = tuple(WithStat(stat, how, self._of(stat, amount), self.original) for stat in self.stats)
        return having(Either(traits)) if self.any_one else having(*traits)

    def _of(self, stat: Stat, amount: Amount) -> Amount:
        if amount == StatOf(stat, Mention(), original=True):  # "With more ATK than its original ATK".
            return StatOf(stat, Each(), original=True)
        return StatOf(stat, amount.cards, self.original or amount.original) if isinstance(amount, SameStat) else amount


gauge = Meaning[Gauge]("gauge", "a stat")
gauge("{stats}", Gauge)
gauge("{gauge}(original)", lambda judged: judged._replace(original=True))
gauge("or|and/or|/(1:{stat} 2:{gauge})", lambda one, others: Gauge((one, *others.stats), any_one=True), order=1)

measure = Meaning[Cards]("measure", "a stat")
"""What follows "with" or "that has"."""
measure("{gauge}(count:{bound})", Gauge.at)
measure("{gauge}({more or less})", lambda judged, how: judged.at((how, SameStat(Counterpart()))))
measure("{gauge}(from:#number(to:#number))", lambda it, least, most: merge(it.at((">=", least)), it.at(("<=", most))))
measure("{=atk|def}(count:?)", lambda stat: having(WithUnknown(stat)))
measure("level", having(WithStat("level", ">=", 1)))
measure("#counter(a [on:it])", lambda counter: having(Holding(counter)))
measure("{counter}(count:#number([or-more]) [on:it])", lambda counter, count: having(Holding(counter, count)))
measure("material([a] [that:attached])", having(Holding(None)))
measure("material(no)", having(Non(Holding(None))))
measure(
    "/(1:{measure} 2:or(1:{measure} 2:{measure}))",
    lambda atk, defense, other: having(Either((as_trait(merge(atk, defense)), as_trait(other)))),
    order=-1,
)


@measure.case("{gauge}(compared:{compared})")
def _compared(judged: Gauge, limit: tuple[Comparison, Amount], *, phrase: Phrase) -> Cards:
    """In "whose ATK is higher than its DEF", "its" is each card's."""
    how, amount = limit
    if "whose" in phrase.marks and isinstance(amount, StatOf) and amount.cards == Mention():
        is_another = (amount.stat, amount.original) != (judged.stats[0], judged.original)
        amount = changed(amount, cards=Each()) if is_another and amount.stat in ("atk", "def") else amount
    return judged.at((how, amount))


@measure.case("{gauge}(same as:{amount})", order=-1)
def _as_much_as(judged: Gauge, amount: Amount) -> Cards:
    if isinstance(amount, SameStat) and isinstance(amount.cards, Choose):
        raise Unclear("any one of several cards will do")
    return judged.at(("==", amount))


def _any_of_these(judged: Gauge, first: int, others: tuple[int, ...]) -> Cards:
    return having(Either(tuple(as_trait(judged.at(("==", number))) for number in (first, *others))))


numbers = Meaning[tuple[int, ...]]("numbers", "a number")
numbers("#number", lambda number: (number,))
numbers("or(1:#number 2:{numbers})", lambda first, others: (first, *others))


def _same(cards: Cards) -> Cards:
    return cards


qualifier("with:{measure}", _same)
qualifier("{gauge}(count:{bound})", Gauge.at)
qualifier("{gauge}(count:or(1:#number 2:{numbers}))", _any_of_these)
qualifier("without:{measure}", lambda cards: having(Non(as_trait(cards))))
qualifier("of|with:type|attribute|name(<that [declared], declared>)", having(AsDeclared()), order=1)
qualifier("of|with:and(declared [both] 1:type 2:attribute)", having(AsDeclared(both=True)))
qualifier("with:and(both 1:type(declared) 2:attribute)", having(AsDeclared(both=True)))
qualifier("whose:be(subject:type|attribute(original) object:{quality})", lambda trait: having(Originally(trait)))
qualifier("that:be([past] originally object:{noun}([a]))", lambda noun: having(Originally(as_trait(noun))))
qualifier("that:be(past originally object:{quality})", lambda trait: having(Originally(trait)), order=1)
qualifier("whose:be(subject:name(original) object:#name)", lambda name: having(Originally(Named(name))))

extreme = Meaning[tuple[Stat, bool, bool]]("extreme")
"""The stat, whether it is the highest, and whether it is the original."""
extreme("{stat}({=highest|lowest} [{=original}])", lambda stat, end, which: (stat, end == "highest", bool(which)))


measure("{gauge}({more or less} than:{amount})", lambda judged, how, amount: judged.at((how, amount)), order=2)
