"""What happens in a game: events, which cards wait for, and notes, which are only told."""

from dataclasses import dataclass

from duelhall.effects.triggers import EventKind, Tag
from duelhall.engine.state import Piece, Where


@dataclass(slots=True)
class Departure:
    """How a card stood just before it moved."""

    place: Where
    controller: int
    zone: int
    face_up: bool
    defending: bool
    life: int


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
