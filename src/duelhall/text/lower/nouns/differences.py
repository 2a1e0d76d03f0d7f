"""The gap between two amounts."""

from duelhall.effects.amounts import Difference, LifePoints, StatOf
from duelhall.effects.terms import Amount
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import amount
from duelhall.text.lower.nouns.amounts import stat_of
from duelhall.text.phrases import SameStat, ThatAmount
from duelhall.text.rewriting import changed
from duelhall.text.unclear import Unclear

amount("difference", ThatAmount("difference"))
amount("difference(between|in:{two amounts})", lambda pair: Difference(*pair))

pair = Meaning[tuple[Amount, Amount]]("two amounts", "two amounts")
pair("lp", (LifePoints("you"), LifePoints("opponent")))
pair("and(1:lp(of:{player}) 2:one(of:{player}))", lambda one, other: (LifePoints(one), LifePoints(other)))


@pair.case("and(1:{amount} 2:{amount})", order=1)
def _two(one: Amount, other: Amount) -> tuple[Amount, Amount]:
    if not isinstance(other, SameStat):
        return one, other
    if not isinstance(one, StatOf):
        raise Unclear("it is not clear which stat is meant")
    return one, changed(one, cards=other.cards)


pair("{gauge}(of:and(1:{definite} 2:{definite}))", lambda judged, *cards: tuple(stat_of(judged, it) for it in cards))
pair("and(1:{gauge} 2:{gauge} of:{definite})", lambda one, other, card: (stat_of(other, card), stat_of(one, card)))
pair(
    "{stat}(and(1:current 2:original) of:{definite})",
    lambda stat, card: (StatOf(stat, card), StatOf(stat, card, original=True)),
)
