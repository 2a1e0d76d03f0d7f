"""The cards that a cost or a step could take so that the rest of the effect is still possible.

One way is tried for each impression that the cards can leave on the rest. If it fails only for taking cards that the
rest needs, it is tried again with each of those spared.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain, combinations
from math import comb

from duelhall.effects.bindings import bound_in
from duelhall.effects.terms import Action, Term
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Containing, Use
from duelhall.engine.operations.verbs.impressions import Impression, Interest, interest_of
from duelhall.engine.operations.verbs.shares import Group, Share, Way, first_way, shared_out, shares_of, taking
from duelhall.engine.query.groups import Groups

Works = Callable[[Way, Collection[Piece]], bool]
"""Whether the rest would be possible after this way, if these of its cards were not lost to it."""

MOST_EFFORT = 20_000
"""So that no card that a player writes can hold the table. What takes more to rule out is allowed."""
_EFFORT_OF_A_TRY = 20
_FEW = 10


class _TooMany(Exception):
    pass


class Ways:
    """Of doing the steps, before the `rest`. A step whose cards cannot be told beforehand takes none."""

    def __init__(self, use: Use, steps: Sequence[Action], rest: Sequence[Term], works: Works) -> None:
        self._use, self._steps, self._rest, self._works = use, steps, rest, works
        self._shares = [it for at, step in enumerate(steps) for it in shares_of(use, at, step, at + 1 == len(steps))]
        self._impressions: dict[tuple[Piece, int], Impression] = {}
        self._hopeless: set[Impression] = set()
        self._found: dict[frozenset[Piece], Group] = {}
        self._effort = 0

    @cached_property
    def _interest(self) -> Interest:
        return interest_of(self._use, self._rest, frozenset().union(*map(bound_in, self._steps)))

    def exist(self) -> bool:
        try:
            return self._with(()) is not None
        except _TooMany:
            return True

    def usable(self) -> Callable[[Piece], bool] | None:
        """Which cards a player may pick, where there is a set number to pick. None if there is no telling."""
        if any(it.only_shows for it in self._shares):
            return None
        self._effort, taken, useless = 0, set[Piece](), set[Piece]()
        try:
            for piece in chain(*(it.cards for it in self._shares if it.least == it.most or it.ruled_by)):
                if piece not in taken and (way := self._with((piece,))):
                    taken.update(*way)
                elif piece not in taken:
                    useless.add(piece)
        except _TooMany:
            return None
        return (lambda piece: piece not in useless) if taken else None

    def better_than(self, picked: Sequence[Piece]) -> Containing | None:
        """Of one step: how to find groups that would do, if these cards would not."""
        return None if self._works((tuple(picked),), ()) else self.containing

    def containing(self, chosen: Sequence[Piece]) -> list[Group]:
        """Of one step: these cards if they will do, and a group that will for each card that could join them."""
        self._effort, chosen = 0, tuple(chosen)
        if len(chosen) >= sum(it.least for it in self._shares) and self._works((chosen,), ()):
            self._found[frozenset(chosen)] = chosen
        with suppress(_TooMany):
            for piece in chain(*(it.cards for it in self._shares)):
                if piece not in chosen and (way := self._with((*chosen, piece))):
                    self._found[frozenset(way[0])] = way[0]
        return [group for cards, group in self._found.items() if cards.issuperset(chosen)]

    def _with(self, needed: Group) -> Way | None:
        """One that works, and has these cards."""
        if len(self._steps) == 1 and (groups := _few_groups(self._shares)):
            for group in groups:
                if (not needed or set(needed).issubset(group)) and self._works((group,), ()):
                    return (group,)
            return None
        if not needed and (first := first_way(self._shares, len(self._steps))) and self._works(first, ()):
            return first
        met: set[Impression] = set()
        for impression, way in self._each(needed):
            is_new = impression not in met and impression not in self._hopeless
            if is_new and (found := self._made_to_work(way, impression, needed, frozenset(), set())):
                return found
            if not met and self._are_alike():
                break
            met.add(impression)
        return None

    def _are_alike(self) -> bool:
        """Whether the rest can tell nothing of any card."""
        blank = self._interest.blank
        return all(self._impression(piece, it.step) == blank for it in self._shares for piece in it.cards)

    def _made_to_work(
        self, way: Way, impression: Impression, needed: Group, spared: frozenset[Piece], met: set[frozenset[Piece]]
    ) -> Way | None:
        """This way, or one that leaves the same impression."""
        if self._try(way):
            return way
        if not (to_blame := self._to_blame(way)):
            self._hopeless.add(impression)
        for piece in to_blame:
            if piece not in needed and (more := spared | {piece}) not in met:
                met.add(more)
                other = next((it for left, it in self._each(needed, more, impression) if left == impression), None)
                if other and (found := self._made_to_work(other, impression, needed, more, met)):
                    return found
        return None

    def _to_blame(self, way: Way) -> list[Piece]:
        """The fewest of its cards whose loss is enough to spoil it. None if it would fail with no loss at all."""
        cards = [it for step, group in enumerate(way) for it in group if it not in self._impression(it, step).facts]
        if not cards or not self._try(way, cards):
            return []
        blameless: list[Piece] = []
        for piece in cards:
            if not self._try(way, [*blameless, piece]):
                blameless.append(piece)
        return [it for it in cards if it not in blameless]

    def _try(self, way: Way, kept: Collection[Piece] = ()) -> bool:
        self._spend(_EFFORT_OF_A_TRY + sum(len(it.cards) for it in self._shares))
        return self._works(way, kept)

    def _spend(self, effort: int) -> None:
        self._effort += effort
        if self._effort > MOST_EFFORT:
            raise _TooMany

    def _impression(self, piece: Piece, step: int) -> Impression:
        if (piece, step) not in self._impressions:
            self._impressions[piece, step] = self._interest.impression(self._use, piece, bound_in(self._steps[step]))
        return self._impressions[piece, step]

    def _each(
        self, needed: Group, spared: Collection[Piece] = (), goal: Impression | None = None
    ) -> Iterator[tuple[Impression, Way]]:
        """A way for every impression, or for those that lead to the goal. For some there is more than one."""

        def is_worth_following(impression: Impression) -> bool:
            self._spend(1)
            return goal is None or impression.could_grow_to(goal)

        shares = [it._replace(cards=[card for card in it.cards if card not in spared]) for it in self._shares]
        for settled in self._settled(shares, needed):
            impression = self._interest.blank
            way: Way = ((),) * len(self._steps)
            for share in (it for it in settled if it.only_shows):
                way = taking(way, share.step, share.cards)
                for piece in share.cards:
                    impression = impression.along_with(self._impression(piece, share.step))
            rivals = [it for it in settled if not it.only_shows]
            yield from shared_out(rivals, needed, (impression, way), self._impression, is_worth_following)

    def _settled(self, shares: list[Share], needed: Group, at: int = 0) -> Iterator[list[Share]]:
        """The shares, with each that has rules or only shows its cards settled on one of its groups."""
        if at == len(shares):
            yield shares
            return
        share = shares[at]
        choices: Iterable[Share] = [share]
        others = {card for it in shares if it is not share and not share.only_shows for card in it.cards}

        def sort_of(piece: Piece) -> object:
            return piece if piece in others else self._impression(piece, share.step)

        if share.ruled_by or (share.only_shows and share.least):
            rules = share.ruled_by.rules if share.ruled_by else ()
            groups = Groups(self._use, rules, share.cards, share.least, share.most, sort_of)
            own = tuple(it for it in needed if it in share.cards and it not in others)
            choices = map(share.exactly, groups.containing(own))
        for choice in choices:
            yield from self._settled([*shares[:at], choice, *shares[at + 1 :]], needed, at + 1)


def _few_groups(shares: Sequence[Share]) -> Iterable[Group] | None:
    """Most steps take one card or have little choice, and then it is quickest to try each way that there is."""
    match shares:
        case []:
            return [()]
        case [Share(_, cards, least, most, None)] if least in (most, len(cards)):
            return combinations(cards, least) if least == 1 or comb(len(cards), least) <= _FEW else None
    return None
