"""Paying a cost so that what it buys is still possible afterwards."""

from collections.abc import Callable, Sequence
from itertools import islice, product

from duelhall.effects.terms import Action, per_term
from duelhall.engine.questions import Flow
from duelhall.engine.state import Piece
from duelhall.engine.use import Use
from duelhall.engine.verbs.choosing import CardVerb
from duelhall.engine.verbs.foresight import MOST_WAYS_TRIED, ways_of
from duelhall.engine.verbs.joining import required_parts
from duelhall.engine.verbs.registry import VERBS, perform, possible

Rest = Callable[[], bool]
"""Whether the rest is possible, given the use's `leaving` and `paid`."""


def affordable(use: Use, cost: Action | None, rest: Rest, besides: Sequence[Piece] = ()) -> bool:
    """`besides` are cards that cannot be the cost, since they are the ones being played."""
    if cost is None:
        return _leaves_possible(use, None, (), rest, besides)
    return any(_leaves_possible(use, cost, way, rest, besides) for way in _ways(use, cost, besides))


def pay(use: Use, cost: Action | None, rest: Rest, besides: Sequence[Piece] = ()) -> Flow[None]:
    if cost is None:
        return
    ways = _ways(use, cost, besides)
    if len(ways) < MOST_WAYS_TRIED:
        usable = {piece for way in ways if _leaves_possible(use, cost, way, rest, besides) for piece in way}
        use.affordable = usable.__contains__ if usable else None
    use.paying, use.leaving = True, besides
    yield from perform(use, cost)
    # Beside other cards, detached materials are not what "the sent card" means.
    use.paid = [piece for piece in use.paid if piece.came_from != "materials"] or use.paid
    use.paying, use.leaving, use.affordable, use.it = False, (), None, ()


def _leaves_possible(use: Use, cost: Action | None, way: Sequence[Piece], rest: Rest, besides: Sequence[Piece]) -> bool:
    use.leaving, use.paid = (*besides, *way) if cost and _takes_away(cost) else besides, way
    result = rest()
    use.leaving = use.paid = ()
    return result


def _ways(use: Use, cost: Action, besides: Sequence[Piece]) -> list[tuple[Piece, ...]]:
    """The groups of cards that the cost could take away. None at all if it cannot be paid."""
    use.paying, use.leaving = True, besides
    ways = []
    if possible(use, cost):
        parts = [ways_of(use, part) for part in required_parts(cost)]
        joined = (tuple(piece for group in groups for piece in group) for groups in product(*parts))
        ways = list(islice((way for way in joined if len(set(way)) == len(way)), MOST_WAYS_TRIED))
    use.paying, use.leaving = False, ()
    return ways


@per_term
def _takes_away(cost: Action) -> bool:
    return any(isinstance(verb := VERBS[type(part)], CardVerb) and verb.takes_away for part in required_parts(cost))
