"""The gap between two amounts."""

from duelhall.effects.amounts import Difference, LifePoints, StatOf
from duelhall.effects.terms import Amount, Selection, Stat
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import amount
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


@pair.case("{stat}([{=original}] of:and(1:{definite} 2:{definite}))")
def _of_two_cards(stat: Stat, original: str | None, one: Selection, other: Selection) -> tuple[Amount, Amount]:
    return StatOf(stat, one, bool(original)), StatOf(stat, other, bool(original))


@pair.case(
    "and(1:{stat}(original) 2:{stat} of:{definite})",
    "{stat}(and(1:current 2:original) of:{definite})",
)
def _now_and_at_first(*said: Stat | Selection) -> tuple[Amount, Amount]:
    stat, *others = dict.fromkeys(it for it in said if not isinstance(it, Selection))
    if others:
        raise Unclear("these are not of one sort")
    card = next(it for it in said if isinstance(it, Selection))
    return StatOf(stat, card), StatOf(stat, card, original=True)
