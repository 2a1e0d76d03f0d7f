"""Statics that depend on what other statics change. They go by dependency, and by time only where that is mutual."""

from collections.abc import Sequence

from duelhall.effects.amounts import StatOf
from duelhall.effects.selections import Each
from duelhall.effects.statics import Boost, SetStat
from duelhall.effects.terms import kinds_in
from duelhall.engine.continuous.layers import reads
from duelhall.engine.continuous.sources import Source
from duelhall.engine.query.evaluation import known


def in_order(sources: Sequence[Source]) -> list[Source]:
    """Of one layer, given oldest first: each after those that change what it reads."""
    left, ordered = list(sources), []
    while left:
        ready = (it for it in left if not any(other is not it and other.writes & it.reads for other in left))
        ordered.append(next(ready, left[0]))
        left.remove(ordered[-1])
    return ordered


def overtaken(sources: Sequence[Source]) -> list[Source]:
    """Of statics in the order of their applying: those that read what a later one changes."""
    found = []
    later: set[str] = set()
    for source in reversed(sources):
        if not later.isdisjoint(source.reads) and not _feeds_itself(source):
            found.append(source)
        later |= source.writes
    return found


def _feeds_itself(source: Source) -> bool:
    """Whether, on the finished board, it would read its own doing."""
    static, changed = source.static, source.reads & source.writes
    if not changed or source.found is None:
        return False
    if not isinstance(static, Boost | SetStat) or isinstance(amount := static.amount, int):
        return True
    measured = [it.cards for it in amount.walk() if isinstance(it, StatOf)]
    choosing = (static.cards, *measured, *([source.condition] if source.condition else []))
    if not measured or Each in kinds_in(amount) or any(changed & reads(it) for it in choosing):
        return True
    return any(piece in source.found.cards for cards in measured for piece in known(source.use, cards))
