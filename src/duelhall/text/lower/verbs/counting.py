"""Targets that are taken so many times over."""

from duelhall.effects.selections import Choose
from duelhall.effects.terms import Amount
from duelhall.text.lower.clauses.abilities import targets
from duelhall.text.lower.verbs.life_points import so_many_times
from duelhall.text.unclear import Unclear


@targets.case("{targets}({per})", order=1)
def _for_every(chosen: tuple[Choose, ...], each: Amount) -> tuple[Choose, ...]:
    if len(chosen) > 1:
        raise Unclear("this cannot be done so many times over")
    return (so_many_times(chosen[0], each),)
