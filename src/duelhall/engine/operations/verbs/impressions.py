"""What the rest of an effect can tell of the cards that a cost or a step takes, as its own words show.

Groups of cards that leave the same `Impression` are as good as one another, but for which cards the rest must then do
without.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from operator import add, le
from typing import NamedTuple

from duelhall.effects.actions import By, SummonWithMaterials
from duelhall.effects.amounts import Count, CountersOn, StatOf
from duelhall.effects.bindings import Bound, CountFor, names_in
from duelhall.effects.selections import All, Choose, Each, Targets
from duelhall.effects.terms import FIELD, Action, Cards, Condition, Quantity, Term, kinds_in, per_term
from duelhall.effects.traits import Among, Sharing
from duelhall.engine.model.stability import ANYTHING, read_by_itself
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Binding, Use
from duelhall.engine.query import each_matching, fits, value_of
from duelhall.engine.query.features import as_printed, values_of


class Impression(NamedTuple):
    totals: tuple[int, ...]
    facts: frozenset[Hashable]

    def along_with(self, other: "Impression") -> "Impression":
        return Impression(tuple(map(add, self.totals, other.totals)), self.facts | other.facts)

    def could_grow_to(self, other: "Impression") -> bool:
        return all(map(le, self.totals, other.totals)) and self.facts <= other.facts


class Interest(NamedTuple):
    """All that some words ask of the cards that were taken before them."""

    totals: tuple[Quantity | Cards, ...] = ()
    """Amounts that are summed over the cards of a name, and phrases whose cards are counted or tested for."""
    features: tuple[Sharing, ...] = ()
    names: frozenset[str] = frozenset()
    """Those whose cards they speak of in any other way, and so tell apart one from another."""
    rows: frozenset[str] = frozenset()
    """Where they need zones, so that it matters which are freed."""

    @property
    def blank(self) -> Impression:
        return Impression((0,) * len(self.totals), frozenset())

    def impression(self, use: Use, piece: Piece, names: frozenset[str]) -> Impression:
        """Of one card, taken under these names."""
        if piece is use.piece or piece.place in self.rows or not names.isdisjoint(self.names):
            return Impression(self.blank.totals, frozenset((piece,)))
        if not (self.totals or self.features):
            return self.blank
        alone = use.but(paying=False, leaving=(piece,))
        alone.rebind(names, Binding((piece,), by="cost"))
        now = use.game.now(piece)
        facts: list[Hashable] = [it for it in self.totals if isinstance(it, StatOf) and now.stat(it.stat) is not None]
        for it in self.features:
            facts += ((it.feature, each) for each in values_of(as_printed(piece) if it.original else now, it.feature))
        totals = (
            fits(alone, piece, it) if isinstance(it, Cards) else value_of(alone, it) if names_in(it)[0] in names else 0
            for it in self.totals
        )
        return Impression(tuple(totals), frozenset(facts))


def interest_of(use: Use, words: Iterable[Term], names: frozenset[str]) -> Interest:
    """In the cards that are taken under these names."""
    found = list(dict.fromkeys(_mentions(use, tuple(words), names, False)))
    rows = {row for it in found if isinstance(it, Action) for row in read_by_itself(it)}
    uses_arrivals = any(isinstance(it, SummonWithMaterials) for it in found)
    return Interest(
        tuple(it for it in found if isinstance(it, Quantity | Cards)),
        tuple(it for it in found if isinstance(it, Sharing)),
        names if uses_arrivals else frozenset(it.name for it in found if isinstance(it, Bound)),
        frozenset(FIELD if ANYTHING in rows else rows.intersection(FIELD)),
    )


def _mentions(use: Use, value: object, names: frozenset[str], is_tested: bool) -> Iterator[Term]:
    """The widest terms that `Interest` has a place for, and every action."""
    if isinstance(value, Choose | All) and names_in(value) and not is_tested and _finds_nothing(use, value.cards):
        return
    if isinstance(value, Term):
        if not names.isdisjoint(names_in(value)) and (_is_a_sum(value) or _is_a_plain_mention(value)):
            yield value
            return
        if isinstance(value, Action) or (is_tested and isinstance(value, Cards) and _is_known_beforehand(value)):
            yield value
        is_tested = is_tested or isinstance(value, Condition | Quantity)
        value = tuple(vars(value).values())
    for part in value if isinstance(value, tuple) else ():
        yield from _mentions(use, part, names, is_tested)


def _finds_nothing(use: Use, cards: Cards) -> bool:
    """Whatever was taken, so that it makes no difference what the phrase asks of that."""
    if any(isinstance(it, Among) for it in cards.traits) or not cards.places:
        return False
    if use.plan and By in kinds_in(use.plan):
        return False  # Where another player acts, "you" may be anyone.
    return not any(each_matching(use.but(leaving=()), _whatever_was_taken(cards), peek=True))


@per_term
def _whatever_was_taken(cards: Cards) -> Cards:
    return replace(cards, traits=tuple(it for it in cards.traits if kinds_in(it).isdisjoint((Bound, Targets, Each))))


def _is_a_plain_mention(term: Term) -> bool:
    return isinstance(term.cards if isinstance(term, Sharing) else term, Bound)


def _is_a_sum(term: Term) -> bool:
    """Over the cards of one name, or over those of them that fit a phrase."""
    if not isinstance(term, Count | StatOf | CountersOn | CountFor) or (isinstance(term, Count) and term.rules):
        return False
    if not isinstance(term.cards, All):
        return isinstance(term.cards, Bound)
    traits = term.cards.cards.traits
    others = Cards(tuple(it for it in traits if not (isinstance(it, Among) and isinstance(it.cards, Bound))))
    return len(traits) == len(others.traits) + 1 and kinds_in(others).isdisjoint((Bound, Targets, Each))


def _is_known_beforehand(cards: Cards) -> bool:
    return bool(cards.places) and kinds_in(cards).isdisjoint((Bound, Targets, Each))
