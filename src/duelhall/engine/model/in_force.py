"""The effects in force, as last worked out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from duelhall.effects.statics import Prohibit, Replace
from duelhall.effects.terms import Static
from duelhall.engine.model.current import Current
from duelhall.engine.model.stability import TURN, Subject, words_depend_on
from duelhall.engine.model.state import Piece

if TYPE_CHECKING:
    from duelhall.engine.model.use import Use

S = TypeVar("S", bound=Static)
Applied = tuple[S, "Use", Sequence[Piece]]
"""A static, its source, and the cards that it holds for."""


class InForce:
    def __init__(self) -> None:
        self.depends_on: set[Subject] = set()
        """That in which a change may outdate all this."""
        self.open_to: list[Callable[[Piece], bool]] = []
        """For each static that holds for all cards of a sort, whether a card is of it."""
        self.rules_read: set[str] = set()
        """That in which a change may alter what its rules allow."""
        self.looping: Sequence[Piece] = ()
        """The cards whose effects would go on and off without end."""
        self.clear()

    def clear(self) -> None:
        self.current: dict[int, Current] = {}
        """Only the cards that differ from their print."""
        self.prohibitions: dict[str, list[Applied[Prohibit]]] = {}
        """By the kind of event; likewise the next."""
        self.replacements: dict[str, list[Applied[Replace]]] = {}
        self.statics: dict[type[Static], list[Applied[Any]]] = {}
        """All others that do more than change a card's stats or features."""

    def edit(self, piece: Piece) -> Current:
        if (now := self.current.get(piece.id)) is None:
            now = self.current[piece.id] = piece.book.printed.copy()
        return now

    def add(self, static: Static, use: Use, cards: Sequence[Piece]) -> None:
        self.rules_read.update(words_depend_on(static), (TURN,))
        if isinstance(static, Prohibit):
            self.prohibitions.setdefault(static.on.event, []).append((static, use, cards))
        elif isinstance(static, Replace):
            self.replacements.setdefault(static.on.event, []).append((static, use, cards))
        else:
            self.statics.setdefault(type(static), []).append((static, use, cards))
        for piece in cards:
            self.edit(piece).marks += (static,)

    def outlasts(self, piece: Piece, origin: str) -> bool:
        """Whether no more need be done about a card that has moved or turned over than to forget what it was."""
        if piece.id in self.current and (origin == piece.place or self.current.pop(piece.id).marks):
            return False
        for is_of_its_sort in self.open_to:
            if is_of_its_sort(piece):
                return False
        return True

    def all(self, kind: type[S]) -> Sequence[Applied[S]]:
        return self.statics.get(kind, ())

    def on(self, piece: Piece, kind: type[S]) -> Sequence[tuple[S, Use]]:
        """Those of a class that hold for a card."""
        found = self.statics.get(kind)
        return [(static, use) for static, use, cards in found if piece in cards] if found else ()


class Outdated(InForce):
    """Stands in after a change, and has the effects worked out when something is first read.

    A property of the game would do the same, but is read so often that it cost a twentieth of a game's time.
    """

    def __init__(self, work_out: Callable[[], InForce]) -> None:
        self._work_out = work_out

    def __getattr__(self, name: str) -> Any:
        return getattr(self._work_out(), name)
