"""How a drafter follows a cube's themes."""

from collections.abc import Callable, Sequence

from duelhall.cards.builtin import Theme
from duelhall.cards.card import Card

Leaning = Callable[[Card], float]
"""What is added to a card's strength."""

_PULL = 0.6
"""For a card of the theme that a drafter has most of. A plain monster's strength is under 2."""
_PICKS_TO_SETTLE = 8
_FOCUS = 4
"""The power by which the pull falls off, so that a theme with half as many picks has next to none."""


def leaning(picks: Sequence[Card], themes: Sequence[Theme]) -> Leaning:
    held = {theme: _count(theme, picks) for theme in themes}
    most = max(held.values(), default=0) or 1
    pull = _PULL * min(len(picks) / _PICKS_TO_SETTLE, 1)
    return lambda card: max((pull * (held[it] / most) ** _FOCUS for it in themes if card in it), default=0)


def main_theme(cards: Sequence[Card], themes: Sequence[Theme]) -> Theme | None:
    return max(themes, key=lambda theme: _count(theme, cards), default=None)


def _count(theme: Theme, cards: Sequence[Card]) -> int:
    return sum(card in theme for card in cards)
