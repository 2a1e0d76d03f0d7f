"""What happens in a game: events, which cards wait for; proposals of them; and notes, which are only told."""

from dataclasses import dataclass

from duelhall.effects.triggers import EventKind, Tag
from duelhall.engine.model.state import Piece, Where


@dataclass(slots=True)
class Departure:
    """How a card stood just before it moved."""

    place: Where
    controller: int
    zone: int
    face_up: bool
    defending: bool
    life: int
    host: int | None = None

    @classmethod
    def of(cls, piece: Piece) -> "Departure":
        return cls(piece.place, piece.controller, piece.zone, piece.face_up, piece.defending, piece.life, piece.host)


@dataclass(slots=True)
class Event:
    """`effects.triggers.On` says what `card`, `other` and `seat` are for each kind."""

    kind: EventKind
    seat: int
    card: int | None = None
    other: int | None = None
    tags: tuple[Tag, ...] = ()
    amount: int = 0
    before: Departure | None = None
    destination: Where | None = None
    card_life: int = 0
    other_life: int = 0
    moment: int = 0
    """Events of one moment are simultaneous."""


@dataclass(frozen=True, slots=True)
class Note:
    """Something to tell the players that no card waits for: a reveal, a coin, the reason for a format's move."""

    kind: str
    seat: int
    words: str
    """`{0}`, `{1}` and so on stand for the pieces, `{all}` for a list of them, and `{seat}` for the seat's name."""
    pieces: tuple[Piece, ...] = ()
    amount: int = 0
    shown_to: tuple[int, ...] = ()
    """The seats that see the pieces now, even if they are hidden."""


@dataclass(slots=True)
class Proposal:
    """An event that has yet to happen, and may not. Its fields are an `Event`'s, with the cards as they still lie."""

    kind: EventKind
    seat: int
    card: Piece | None = None
    other: Piece | None = None
    tags: tuple[Tag, ...] = ()
    amount: int = 0
    destination: Where | None = None
    causer: int | None = None
    """Whose effect it is, if that makes `seat` do it."""

    def event(self, before: Departure | None = None) -> Event:
        card, other = self.card, self.other
        seat = self.seat if self.causer is None else self.causer
        return Event(
            self.kind, seat, card.id if card else None, other.id if other else None, self.tags, self.amount, before,
            self.destination,
        )  # fmt: skip
