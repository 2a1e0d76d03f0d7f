"""Once per turn, and its kin."""

from collections.abc import Iterable

from duelhall.effects.actions import ChangePosition
from duelhall.effects.script import Activated, Effect, Limit, Plan
from duelhall.effects.selections import This
from duelhall.effects.terms import per_term
from duelhall.engine.model.use import Use


def allow(use: Use, effect: Effect | Plan, limits: Iterable[Limit]) -> bool:
    return all(_tally(use, limit).get(_key(use, effect, limit), 0) < limit.times for limit in limits)


def spend(use: Use, effect: Effect | Plan, limits: Iterable[Limit], times: int = 1) -> None:
    for limit in limits:
        tally, key = _tally(use, limit), _key(use, effect, limit)
        tally[key] = tally.get(key, 0) + times


def _tally(use: Use, limit: Limit) -> dict[str, int]:
    state = use.game.state
    return state.used if limit.per in ("duel", "stay") else state.used_this_turn


def _key(use: Use, effect: Effect | Plan, limit: Limit) -> str:
    """Made of words and ids, since it is saved."""
    game, piece = use.game, use.piece
    # Being turned face-down starts the count afresh, unless the effect itself does it.
    since = piece.departures if limit.through_moves else piece.life if _sets_itself(effect) else piece.stay
    whose = f"{use.seat}/{piece.card.name}" if limit.by_name else f"{piece.id}/{since}"
    if limit.per == "chain":
        whose += f"/{game.chain[0].stamp if game.chain else use.stamp}"
    elif limit.per == "battle" and game.battle:
        whose += f"/{game.battle.stamp}"
    return f"{limit.per}/{whose}/{limit.group or effect.text}"


@per_term
def _sets_itself(effect: Effect | Plan) -> bool:
    return isinstance(effect, Activated) and ChangePosition(This(), "set") in effect.walk()
