"""An effect that sets a monster's ATK or DEF ends what earlier effects left on that stat, for good."""

from dataclasses import replace

from duelhall.effects.statics import Boost, SetStat
from duelhall.engine.model.state import Lingering, Piece, State


def overwrite(state: State, monster: Piece, static: SetStat) -> None:
    stats = tuple(stat for stat in static.stats if stat in ("atk", "def"))
    for at, each in enumerate(state.lingering):
        if stats and each.bound == ((monster.id, monster.stay),) and _gives_way(each, static):
            state.lingering[at] = replace(each, overwritten=tuple(sorted({*each.overwritten, *stats})))


def _gives_way(earlier: Lingering, static: SetStat) -> bool:
    """Gains and losses outlast a new original stat, and an original stat a new current one."""
    term = earlier.term
    if earlier.expiry and earlier.expiry.time == "this card leaves":
        return False
    if isinstance(term, SetStat):
        return static.original or not term.original
    return isinstance(term, Boost) and not static.original
