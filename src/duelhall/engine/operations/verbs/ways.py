"""The groups of cards that a step could work on, with none twice that the rest of the effect could not tell apart."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeVar

from duelhall.effects.actions import By, CardAction, Detach
from duelhall.effects.amounts import Count, StatOf
from duelhall.effects.bindings import Bound, bound_in
from duelhall.effects.script import Plan
from duelhall.effects.selections import All, Choose, Each, EventCard, MaterialsOf, Several, Targets, Top
from duelhall.effects.terms import Action, Cards, Selection, Stat, kinds_in, per_term
from duelhall.effects.traits import Among
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.operations.performing import VERBS
from duelhall.engine.operations.verbs.choosing import CardVerb, candidates, groups_for, is_unknown_yet
from duelhall.engine.query import has_traits, value_of
from duelhall.engine.query.evaluation import find

W = TypeVar("W")
Way = tuple[Piece, ...]

Promising = Callable[[Way], bool]
"""Whether the rest would be possible if, of these cards, only those on the field were lost to it."""

MOST_WAYS = 20_000
"""So that no card that a player writes can hold the table. Only a way that was tried and works is ever allowed."""
ENOUGH_WAYS = 200
"""With so many that work, a pick is checked once it is made, and not card by card beforehand."""


def working(ways: Iterable[W], works: Callable[[W], bool]) -> Iterator[W]:
    return filter(works, islice(ways, MOST_WAYS))


def usable(use: Use, found: Sequence[Way]) -> Callable[[Piece], bool] | None:
    """Which cards a player may pick to go one of these ways. None if there is no telling."""
    pieces = {piece for way in found for piece in way}
    if len(found) >= ENOUGH_WAYS or not pieces:
        return None
    if all(len(way) < 2 for way in found):
        return pieces.__contains__
    sorts = {_sort_of(use, piece) for piece in pieces}
    places = {piece.place for piece in pieces}
    return {it for it in use.game.state.pieces if it.place in places and _sort_of(use, it) in sorts}.__contains__


def ways_of(use: Use, action: Action, taken: Way = (), promising: Promising | None = None) -> Iterator[Way]:
    """Of the cards not `taken`. One empty group where the cards cannot be told beforehand."""
    verb, found = VERBS[type(action)], False
    if isinstance(action, By):
        each = [next(ways_of(use.but(seat=seat), action.action)) for seat in use.players(action.player)]
        yield tuple(piece for way in each for piece in way)
    elif isinstance(action, Detach) and action.most and action.binding:  # It matters only how many.
        held = tuple(find(use, MaterialsOf(action.holder)))[: value_of(use, action.most)]
        yield from [held[:count] for count in range(value_of(use, action.count), len(held) + 1)] or [()]
    elif isinstance(action, CardAction) and isinstance(verb, CardVerb):
        ways = (
            _of_parts(use, verb, action, action.cards.parts, taken)
            if isinstance(action.cards, Several)
            else _groups(use, verb, action, action.cards, taken, promising)
        )
        for way in ways:
            found = True
            yield way
        if not (found or taken):
            yield ()
    else:
        yield ()


def _of_parts(
    use: Use, verb: CardVerb[CardAction], action: CardAction, parts: Sequence[Selection], taken: Way
) -> Iterator[Way]:
    for group in _groups(use, verb, action, parts[0], taken):
        for more in _of_parts(use, verb, action, parts[1:], (*taken, *group)) if parts[1:] else [()]:
            yield (*group, *more)


def _groups(
    use: Use,
    verb: CardVerb[CardAction],
    action: CardAction,
    cards: Selection,
    taken: Way,
    promising: Promising | None = None,
) -> Iterable[Way]:
    # Nobody knows what the top of a Deck holds.
    if is_unknown_yet(use, cards) or isinstance(cards, Top):
        return [()]
    found = candidates(use, cards, lambda piece: verb.accepts(use, action, piece), verb.peeks)
    free = [piece for piece in found if piece not in taken]
    if not isinstance(cards, Choose):
        return [tuple(found)] if free == found else []
    if cards.rules:
        return groups_for(use, cards, free, sort_of=lambda piece: _sort_of(use, piece))
    least = value_of(use, cards.count)
    most = min(value_of(use, cards.most), len(free)) if cards.most else least
    # More cards than the fewest matter only to words that speak of them, or for the zones that they free.
    most = max(least, most if action.binding or use.paying else 0)
    if most == 1 == least:
        return [(piece,) for piece in free]
    sizes = dict.fromkeys((least, most, *(range(least, most) if action.binding else ())))
    heaps = _heaps(free, partial(_worth, use))
    outlines = (way for size in sizes for way in _from_heaps(heaps, size))
    return (way for outline in outlines for way in _like(use, outline, heaps, promising))


def _like(use: Use, outline: Way, heaps: Sequence[Sequence[Piece]], promising: Promising | None) -> Iterator[Way]:
    """The ways with as many cards from each heap. They differ only in which cards the rest must do without."""
    ways = _filled([(_heaps(it, partial(_sort_of, use)), len(set(it).intersection(outline))) for it in heaps])
    yield next(ways)
    if (second := next(ways, None)) is not None and (promising is None or promising(outline)):
        yield second
        yield from ways


def _filled(wanted: Sequence[tuple[Sequence[Sequence[Piece]], int]]) -> Iterator[Way]:
    if not wanted:
        yield ()
        return
    for some in _from_heaps(*wanted[0]):
        for more in _filled(wanted[1:]):
            yield (*some, *more)


def _heaps(pieces: Iterable[Piece], key: Callable[[Piece], Hashable]) -> list[list[Piece]]:
    """The largest first: the cards that the effect has no other use for are the most numerous."""
    alike: dict[Hashable, list[Piece]] = defaultdict(list)
    for piece in pieces:
        alike[key(piece)].append(piece)
    return sorted(alike.values(), key=len, reverse=True)


def _from_heaps(heaps: Sequence[Sequence[Piece]], size: int) -> Iterator[Way]:
    """Each way to take so many cards, where it matters only how many come from each heap."""
    if size == 0:
        yield ()
        return
    left = sum(map(len, heaps))
    for at, heap in enumerate(heaps):
        left -= len(heap)
        for count in range(min(len(heap), size), max(size - left, 1) - 1, -1):
            for more in _from_heaps(heaps[at + 1 :], size - count):
                yield (*heap[:count], *more)


class _Outlook(NamedTuple):
    """What an effect could ask of a card."""

    phrases: tuple[Cards, ...]
    stats: tuple[Stat, ...]
    compares: bool
    """It reads more of the cards that were taken than their number and those stats."""
    minds_zones: bool
    counts: tuple[Cards, ...]
    """It counts those of the cards taken that fit one of these."""


@per_term
def _outlook(plan: Plan) -> _Outlook:
    terms = [term for part in (*plan.targets, plan.action) if part for term in part.walk()]
    paid = bound_in(plan.cost or plan)
    taken = {Among(Bound(name)) for name in paid}
    counted = [it.cards.cards for it in terms if isinstance(it, Count) and isinstance(it.cards, All) and not it.rules]
    counted = [it for it in counted if not taken.isdisjoint(it.traits)]
    counts = tuple(Cards(tuple(trait for trait in it.traits if trait not in taken)) for it in counted)
    if not all(kinds_in(it).isdisjoint((Bound, Targets)) for it in counts):
        counted, counts = [], ()
    phrases = tuple(it for it in terms if isinstance(it, Cards) and it not in counted)
    measured = sum(isinstance(it, StatOf | Count) and isinstance(it.cards, Bound) for it in terms) + len(counts)
    named = sum(isinstance(it, Bound) and it.name in paid for it in terms)
    return _Outlook(
        phrases,
        tuple(it.stat for it in terms if isinstance(it, StatOf) and it.cards != Each()),
        named > measured or sum(isinstance(it, Choose) for it in (plan.cost or plan).walk()) > 1,
        any("extra" in it.places for it in phrases) or any(getattr(it, "zone", None) for it in terms),
        counts,
    )


def _worth(use: Use, piece: Piece) -> Hashable:
    """Equal for two cards only if taking either buys the effect the same: the same stats, and the same room."""
    outlook = _outlook(use.plan) if use.plan else None
    if piece is use.piece or (use.plan and EventCard in kinds_in(use.plan)):
        return piece
    if piece.on_field and (outlook is None or outlook.minds_zones or _is_wanted(use, piece, outlook)):
        return piece
    now = use.game.now(piece)
    room = piece.on_field and (piece.place, piece.controller, piece.zone in use.game.rules.zone_order)
    if outlook is None:
        return room
    fits = [has_traits(use, piece, cards, peek=True) for cards in outlook.counts]
    name = outlook.compares and (piece.card.name, piece.place, piece.controller)
    return room, *map(now.stat, outlook.stats), *fits, name


def _sort_of(use: Use, piece: Piece) -> Hashable:
    """Equal for two cards only if the effect could not tell them apart."""
    where = (_worth(use, piece), piece.place, piece.controller, piece.face_up)
    if use.plan and _is_wanted(use, piece, _outlook(use.plan)):
        return (*where, piece.card.name, piece.properly_summoned, piece.moved_on)
    return where


def _is_wanted(use: Use, piece: Piece, outlook: _Outlook) -> bool:
    return outlook.compares or any(_may_fit(use, piece, cards) for cards in outlook.phrases)


def _may_fit(use: Use, piece: Piece, cards: Cards) -> bool:
    if cards.places and piece.place not in cards.places:
        return False
    # Where another player acts, "you" may be anyone.
    is_one_sided = cards.whose in ("you", "opponent") and use.plan is not None and By not in kinds_in(use.plan)
    if is_one_sided and piece.controller not in use.players(cards.whose):
        return False
    return not kinds_in(cards).isdisjoint((Bound, Targets)) or has_traits(use, piece, cards, peek=True)
