"""One amount against another."""

from duelhall.effects.amounts import Count, LifePoints, Plus
from duelhall.effects.battle import WouldTakeBattleDamage
from duelhall.effects.conditions import Compare, Or
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards, Comparison, Condition, Who
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.conditions.presence import controlled
from duelhall.text.lower.meanings import condition
from duelhall.text.phrases import THEY, SameStat, ThatAmount
from duelhall.text.rewriting import changed, contains
from duelhall.text.unclear import Unclear


@condition.case("be(subject:{amount} object:{compared})")
def _compared(amount: int, limit: tuple[Comparison, int]) -> Condition:
    if contains(compared := Compare(amount, *limit), SameStat):
        raise Unclear("it is not clear which stat is meant")
    return compared


condition("have(subject:{holder} object:lp(count:{bound}))", lambda who, bound: Compare(LifePoints(who), *bound))
condition("take(subject:{holder} would object:battle-damage)", WouldTakeBattleDamage)
condition("be(subject:result(some:{bound}) object:heads)", lambda bound: Compare(ThatAmount("result"), *bound))
condition(
    "roll(subject:you object:{numbers})",
    lambda results: Or(tuple(Compare(ThatAmount("result"), "==", each) for each in results)),
)


@condition.case("be(subject:lp(of:{holder}) object:{more or less}([by:#number(or-more)] [to:one|lp(of:{holder})]))")
def _lp_against_lp(who: Who, how: Comparison, gap: int | None, other: Who | None) -> Condition:
    mine, theirs = LifePoints(who), LifePoints(other or ("opponent" if who == "you" else "you"))
    if not gap:
        return Compare(mine, how, theirs)
    if how not in ("<", ">"):
        raise Unclear("these words do not go together")
    lower, higher = (mine, theirs) if how == "<" else (theirs, mine)
    return Compare(Plus(lower, gap), "<=", higher)


rival = Meaning[Who]("rival", "a player")
rival("do|control|have(subject:{holder})", lambda who: who)
rival("{holder}", lambda who: who)


def _outnumbers(mine: Cards, theirs: Cards, gap: int | None) -> Condition:
    if not mine.places:
        raise Unclear("it does not say where the cards are")
    fewer = Count(All(theirs))
    return Compare(Count(All(mine)), ">=" if gap else ">", Plus(fewer, gap) if gap else fewer)


@condition.case("control(subject:{holder} object:{noun}(more [count:#number(or-more)] than:{rival}))")
def _controls_more(who: Who, noun: Cards, gap: int | None, other: Who) -> Condition:
    return _outnumbers(controlled(who, noun), controlled(other, noun), gap)


@condition.case("have(subject:{holder} object:{noun}(more [total] than:{rival}))")
def _has_more(who: Who, noun: Cards, other: Who) -> Condition:
    if noun.whose not in (who, THEY):
        raise Unclear("it is not clear whose cards are counted")
    return _outnumbers(changed(noun, whose=who), changed(noun, whose=other), None)
