"""The effects whose cards lie where they might be activated at some time, kept up as the cards move."""

from collections.abc import Iterable

from duelhall.engine.model.playbook import Ability
from duelhall.engine.model.state import Piece


class Reach:
    """Of all seats together, in no order."""

    def __init__(self, pieces: Iterable[Piece], hastens_traps: bool) -> None:
        self.moves: dict[Piece, tuple[Ability, ...]] = {}
        self.fast: dict[Piece, tuple[Ability, ...]] = {}
        self.timed: dict[Piece, tuple[Ability, ...]] = {}
        """Trigger Effects that wait for a time of the turn."""
        self._hastens_traps = hastens_traps
        for piece in pieces:
            if piece.book.is_ever_activated:
                self.update(piece)

    def update(self, piece: Piece) -> None:
        moves, fast, timed = piece.book.within_reach(piece.place, piece.face_up, self._hastens_traps)
        for index, abilities in (self.moves, moves), (self.fast, fast), (self.timed, timed):
            if abilities:
                index[piece] = abilities
            elif piece in index:
                del index[piece]
