"""Paying a cost so that what it buys is still possible afterwards."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from duelhall.effects.actions import Detach, May, PayLP
from duelhall.effects.bindings import bound_in, names_in
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Action, per_term
from duelhall.engine.model.questions import Flow, ask_yes
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Binding, Use
from duelhall.engine.operations.performing import VERBS, perform, possible
from duelhall.engine.operations.verbs.choosing import CardVerb
from duelhall.engine.operations.verbs.joining import required_parts
from duelhall.engine.operations.verbs.ways import ENOUGH_WAYS, Way, usable, ways_of, working

Rest = Callable[[], bool]
"""Whether the rest is possible, given the use's `leaving` and bindings."""
_Parts = tuple[Way, ...]
"""The cards for each part of a cost."""


def affordable(use: Use, cost: Action | None, rest: Rest, besides: Sequence[Piece] = ()) -> bool:
    """`besides` are cards that cannot be the cost, since they are the ones being played."""
    if isinstance(cost, May):
        return _is_needless(use, cost, rest, besides) or affordable(use, cost.action, rest, besides)
    if cost is None or (isinstance(cost, PayLP) and not cost.binding):
        use.leaving = besides
        result = (cost is None or possible(use, cost)) and rest()
        use.leaving = ()
        return result
    for _ in _ways_to_pay(use, cost, rest, besides):
        return True
    return False


def pay(use: Use, cost: Action | None, rest: Rest, besides: Sequence[Piece] = ()) -> Flow[None]:
    if isinstance(cost, May):
        use.rebind(bound_in(cost), Binding())
        is_wanted = affordable(use, cost.action, rest, besides) and (
            not _is_needless(use, cost, rest, besides) or (yield from ask_yes(use.seat, "may", use))
        )
        cost = cost.action if is_wanted else None
    if cost is None:
        return
    ways = [tuple(chain(*way)) for way in islice(_ways_to_pay(use, cost, rest, besides), ENOUGH_WAYS)]

    def other_than(picked: Sequence[Piece]) -> Sequence[Way]:
        spent, use.paying = use.spent, False
        will_do = _leaves_possible(use, cost, (tuple(picked),), rest, besides)
        use.paying, use.leaving, use.spent = True, besides, spent
        return () if will_do else ways

    use.affordable = usable(use, ways)
    is_chosen = isinstance(cost, Detach) or isinstance(getattr(cost, "cards", None), Choose)
    use.better_ways = other_than if is_chosen else None
    use.paying, use.leaving = True, besides
    yield from perform(use, cost)
    use.paying, use.leaving, use.affordable, use.better_ways = False, (), None, None


def _is_needless(use: Use, cost: May, rest: Rest, besides: Sequence[Piece]) -> bool:
    bindings = use.bindings
    use.rebind(bound_in(cost), Binding())
    result = affordable(use, None, rest, besides)
    use.bindings = bindings
    return result


def _ways_to_pay(use: Use, cost: Action, rest: Rest, besides: Sequence[Piece]) -> Iterator[_Parts]:
    def promising(way: Way) -> bool:
        return _leaves_possible(use, cost, (way,), rest, besides, hopefully=True)

    payer, parts = use.but(paying=True, leaving=besides), required_parts(cost)
    ways: Iterable[_Parts] = ()
    if possible(payer, cost):
        ways = _of_parts(payer, parts, ()) if parts[1:] else zip(ways_of(payer, parts[0], (), promising))
    use.bindings = payer.bindings  # A cost of any number has bound one that will do.
    return working(ways, lambda way: _leaves_possible(use, cost, way, rest, besides))


def _of_parts(payer: Use, parts: Sequence[Action], taken: Way) -> Iterator[_Parts]:
    for way in ways_of(payer, parts[0], taken):
        if parts[1:] and way and not _leads_on(payer, parts[0], way, parts[1]):
            continue
        gone = (*taken, *way) if _takes_away(parts[0]) else taken  # A card that is only shown can pay again.
        for more in _of_parts(payer, parts[1:], gone) if parts[1:] else [()]:
            yield (way, *more)


def _leads_on(payer: Use, part: Action, way: Way, following: Action) -> bool:
    """Where the next part of a cost goes by the cards of this one."""
    if (names := bound_in(part)).isdisjoint(names_in(following)):
        return True
    ahead = payer.but()
    ahead.rebind(names, Binding(way, by="cost"))
    return possible(ahead, following)


def _leaves_possible(
    use: Use, cost: Action, way: _Parts, rest: Rest, besides: Sequence[Piece], hopefully: bool = False
) -> bool:
    bindings, use.spent = use.bindings, tuple(chain(*way))
    lost = [piece for piece in use.spent if piece.on_field] if hopefully else use.spent
    gone = _takes_away(cost) and "nothing after its cost" not in use.needs
    use.leaving = (*besides, *lost) if gone else besides
    if bound_in(cost):
        use.rebind(bound_in(cost) - bindings.keys(), Binding(by="cost"))
        for part, cards in zip(required_parts(cost), way, strict=True):
            if cards:
                use.rebind(bound_in(part), Binding(cards, by="cost"))
    result = rest()
    use.bindings, use.leaving, use.spent = bindings, (), ()
    return result


@per_term
def _takes_away(cost: Action) -> bool:
    return any(isinstance(verb := VERBS[type(part)], CardVerb) and verb.takes_away for part in required_parts(cost))
