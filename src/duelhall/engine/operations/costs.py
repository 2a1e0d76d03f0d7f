"""Paying a cost so that what it buys is still possible afterwards."""

from collections.abc import Callable, Sequence
from itertools import chain, islice, product

from duelhall.effects.bindings import bound_in
from duelhall.effects.terms import Action, per_term
from duelhall.engine.model.questions import Flow
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Binding, Use
from duelhall.engine.operations.performing import VERBS, perform, possible
from duelhall.engine.operations.verbs.choosing import CardVerb
from duelhall.engine.operations.verbs.foresight import MOST_WAYS_TRIED, ways_of
from duelhall.engine.operations.verbs.joining import required_parts

Way = tuple[tuple[Piece, ...], ...]
"""The cards for each part of a cost."""
Rest = Callable[[], bool]
"""Whether the rest is possible, given the use's `leaving` and bindings."""


def affordable(use: Use, cost: Action | None, rest: Rest, besides: Sequence[Piece] = ()) -> bool:
    """`besides` are cards that cannot be the cost, since they are the ones being played."""
    if cost is None:
        use.leaving = besides
        result = rest()
        use.leaving = ()
        return result
    return any(_leaves_possible(use, cost, way, rest, besides) for way in _ways(use, cost, besides))


def pay(use: Use, cost: Action | None, rest: Rest, besides: Sequence[Piece] = ()) -> Flow[None]:
    if cost is None:
        return
    ways = _ways(use, cost, besides)
    if len(ways) < MOST_WAYS_TRIED:
        usable = {piece for way in ways if _leaves_possible(use, cost, way, rest, besides) for piece in chain(*way)}
        use.affordable = usable.__contains__ if usable else None
    use.paying, use.leaving = True, besides
    yield from perform(use, cost)
    use.paying, use.leaving, use.affordable = False, (), None


def _leaves_possible(use: Use, cost: Action, way: Way, rest: Rest, besides: Sequence[Piece]) -> bool:
    bindings, use.spent = use.bindings, tuple(chain(*way))
    use.leaving = (*besides, *use.spent) if _takes_away(cost) else besides
    if bound_in(cost):
        use.rebind(bound_in(cost) - bindings.keys(), Binding(by="cost"))
        for part, cards in zip(required_parts(cost), way, strict=True):
            if cards:
                use.rebind(bound_in(part), Binding(cards, by="cost"))
    result = rest()
    use.bindings, use.leaving, use.spent = bindings, (), ()
    return result


def _ways(use: Use, cost: Action, besides: Sequence[Piece]) -> list[Way]:
    """The groups of cards that the cost could take away. None at all if it cannot be paid."""
    use.paying, use.leaving = True, besides
    ways = []
    if possible(use, cost):
        parts = [ways_of(use, part) for part in required_parts(cost)]
        apart = (way for way in product(*parts) if len(set(chain(*way))) == sum(map(len, way)))
        ways = list(islice(apart, MOST_WAYS_TRIED))
    use.paying, use.leaving = False, ()
    return ways


@per_term
def _takes_away(cost: Action) -> bool:
    return any(isinstance(verb := VERBS[type(part)], CardVerb) and verb.takes_away for part in required_parts(cost))
