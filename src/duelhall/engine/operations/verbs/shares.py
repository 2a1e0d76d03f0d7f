"""The cards that each noun phrase of a cost or a step could take, and the ways to share them out."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple, TypeVar

from duelhall.effects.actions import By, CardAction, Detach
from duelhall.effects.selections import Choose, MaterialsOf, Several, Top
from duelhall.effects.terms import Action, Selection
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.operations.performing import VERBS
from duelhall.engine.operations.verbs.choosing import CardVerb, candidates, is_unknown_yet
from duelhall.engine.operations.verbs.impressions import Impression
from duelhall.engine.query import find, value_of

T = TypeVar("T")
Group = tuple[Piece, ...]
Way = tuple[Group, ...]
"""The cards for each step."""


class Share(NamedTuple):
    step: int
    cards: Sequence[Piece]
    least: int
    most: int
    ruled_by: Choose | None = None
    """If it has rules such as "with different names"."""
    only_shows: bool = False
    """So that a later step can have the same cards."""

    def exactly(self, group: Sequence[Piece]) -> "Share":
        return Share(self.step, group, len(group), len(group), None, self.only_shows)


def shares_of(use: Use, step: int, action: Action, is_last: bool) -> Iterator[Share]:
    """None where the cards cannot be told beforehand."""
    verb = VERBS[type(action)]
    if isinstance(action, By):
        for seat in use.players(action.player):
            for share in shares_of(use.but(seat=seat), step, action.action, is_last):
                yield share.exactly(share.cards[: share.least])  # Which they take is for them to say.
    elif isinstance(action, Detach) and action.most and action.binding:
        held = find(use, MaterialsOf(action.holder))
        yield Share(step, held, min(value_of(use, action.count), len(held)), value_of(use, action.most))
    elif isinstance(action, CardAction) and isinstance(verb, CardVerb):
        for cards in action.cards.parts if isinstance(action.cards, Several) else (action.cards,):
            # Nobody knows what the top of a Deck holds.
            if not (is_unknown_yet(use, cards) or isinstance(cards, Top)):
                found = candidates(use, cards, partial(verb.accepts, use, action), verb.peeks)
                least, most = _counts(use, action, cards, len(found))
                ruled_by = cards if isinstance(cards, Choose) and cards.rules else None
                if len(found) >= least:
                    yield Share(step, found, least, most, ruled_by, not (is_last or verb.takes_away))


def _counts(use: Use, action: Action, cards: Selection, found: int) -> tuple[int, int]:
    """More cards than the fewest matter only to words that speak of them, or for the zones that they free."""
    if not isinstance(cards, Choose):
        return found, found
    least = value_of(use, cards.count)
    more_may_help = use.paying or action.binding or cards.rules
    return least, max(least, value_of(use, cards.most)) if cards.most and more_may_help else least


def first_way(shares: Sequence[Share], steps: int) -> Way | None:
    """With the first cards that come, which will mostly do. None if it takes more thought than that."""
    way: Way = ((),) * steps
    for share in shares:
        cards = [it for it in share.cards if it not in chain(*way)][: share.least]
        if share.ruled_by or len(cards) < share.least:
            return None
        way = taking(way, share.step, cards)
    return way


class Beginning(NamedTuple):
    """Of a way, with the first so many cards each given to a share or passed over."""

    at: int
    counts: tuple[int, ...]
    impression: Impression
    way: Way
    lacking: int


def shared_out(
    shares: Sequence[Share],
    needed: Group,
    start: tuple[Impression, Way],
    impression_of: Callable[[Piece, int], Impression],
    is_worth_following: Callable[[Impression], bool],
) -> Iterator[tuple[Impression, Way]]:
    """A way with the `needed` for every impression. Beginnings that come to the same are followed only once."""
    needed = tuple(dict.fromkeys(chain(needed, *(it.cards for it in shares if len(it.cards) == it.least))))
    cards = list(dict.fromkeys(chain(needed, *(it.cards for it in shares))))
    takers = [[(number, it) for number, it in enumerate(shares) if card in it.cards] for card in cards]
    full = tuple(it.most for it in shares)
    ahead, met = [Beginning(0, (0,) * len(shares), *start, sum(it.least for it in shares))], set()
    while ahead:
        at, counts, impression, way, lacking = ahead.pop()
        if (at, counts, impression) in met or lacking > len(cards) - at or not is_worth_following(impression):
            continue
        met.add((at, counts, impression))
        if not lacking and at >= len(needed):
            yield impression, way
        if at == len(cards) or counts == full:
            continue
        if at >= len(needed):
            ahead.append(Beginning(at + 1, counts, impression, way, lacking))
        for number, share in takers[at]:
            if (count := counts[number]) < share.most:
                # Where there is no upper limit, any count that is enough is as good as another.
                more = count + 1 if share.most < len(share.cards) else min(count + 1, share.least)
                left = impression.along_with(impression_of(cards[at], share.step))
                longer, still_lacking = taking(way, share.step, (cards[at],)), lacking - (count < share.least)
                ahead.append(Beginning(at + 1, _but(counts, number, more), left, longer, still_lacking))


def taking(way: Way, step: int, cards: Sequence[Piece]) -> Way:
    return _but(way, step, (*way[step], *cards))


def _but(values: tuple[T, ...], at: int, value: T) -> tuple[T, ...]:
    return (*values[:at], value, *values[at + 1 :])
