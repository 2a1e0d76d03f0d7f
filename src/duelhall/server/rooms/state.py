"""All that a room keeps, and its file: JSON, replaced whole before a change is acknowledged."""

import json
import secrets
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from filelock import FileLock
from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from duelhall.cards import builtin
from duelhall.cards.atomic import write_atomically
from duelhall.cards.card import Card, with_flip_from_text
from duelhall.cards.deck import Deck
from duelhall.draft import Draft
from duelhall.errors import DuelhallError
from duelhall.server.rooms.messages import CubeSummary, RoomSettings, Stage

VERSION = 4

_LOCK_SECONDS = 10
_MOVED_ON = "This room has moved on in another copy of Duelhall. Here it is as it now stands."


class NoSuchRoomError(DuelhallError):
    def __init__(self) -> None:
        super().__init__("There is no such room. Ask the host for a new link.")


class DamagedRoomError(DuelhallError):
    pass


@dataclass(slots=True)
class Chair:
    name: str = ""
    kind: Literal["open", "person", "bot"] = "open"
    token: str = ""
    """The chairs of those who share a screen have the same."""
    host: bool = False
    deck: Deck | None = None
    """Of drafted or dealt cards, the Side Deck holds the rest."""
    ready: bool = False
    stand_in: bool = False
    """A bot plays for its person until they are back, or for an open seat until someone takes it."""
    won: list[str] = field(default_factory=list)
    """The ids of the games of SCRY that its player has won here."""

    @property
    def is_played_by_a_bot(self) -> bool:
        return self.kind == "bot" or self.stand_in

    def answers_to(self, token: str | None) -> bool:
        return bool(token and self.token) and secrets.compare_digest(
            self.token.encode(), (token or "").encode(errors="replace")
        )


@dataclass(frozen=True, slots=True)
class Estimate:
    """Of a matched team's step."""

    decks: int
    """A checksum of those that it is for."""
    step: int
    trouble: str


@dataclass(slots=True)
class RoomState:
    settings: RoomSettings
    chairs: list[Chair]
    stage: Stage = "lobby"
    cube: CubeSummary | None = None
    draft: Annotated[Draft, PlainValidator(Draft.from_json), PlainSerializer(Draft.to_json)] | None = None
    game: str | None = None
    """Its id among the saved games."""
    games: int = 0
    ended: str | None = None
    """That id again while its game is over, when History may delete it."""
    estimate: Estimate | None = None
    steps_moved: int = 0
    """From the estimate, by the host. It holds for new decks too."""
    version: int = VERSION

    @property
    def themes(self) -> tuple[builtin.Theme, ...]:
        return next((it.themes for it in builtin.cubes() if self.cube and it.id == self.cube.id), ())


_STATE, _CARDS = TypeAdapter(RoomState), TypeAdapter(list[Card])


def _upgraded(state: RoomState) -> RoomState:
    if state.version == 1 and state.stage != "lobby":
        # A bot played every open seat.
        for chair in state.chairs:
            chair.stand_in = chair.kind == "open"
    if state.version == 1:
        _give_flip_kinds(state)
    state.version = VERSION
    return state


def _give_flip_kinds(state: RoomState) -> None:
    """A room keeps its cards' facts, and version 1 had some Flip monsters without their kind."""

    def mended(cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(with_flip_from_text(card) if card.origin == "printed" else card for card in cards)

    for chair in state.chairs:
        if deck := chair.deck:
            chair.deck = Deck(deck.name, mended(deck.main), mended(deck.extra), mended(deck.side))
    if state.draft:
        saved = state.draft.to_json()
        state.draft = Draft.from_json(saved | {"cards": mended(_CARDS.validate_python(saved["cards"]))})


class RoomFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = path.with_suffix(".lock")
        self._known: bytes | None = None

    def read(self) -> RoomState:
        try:
            stored = self.path.read_bytes()
            newer = json.loads(stored)["version"] > VERSION
            state = None if newer else _STATE.validate_json(stored)
        except FileNotFoundError:
            raise NoSuchRoomError from None
        except OSError as error:
            raise DuelhallError(f"This room’s file could not be read: {error.strerror}.") from error
        except (ValueError, LookupError, TypeError, RecursionError, DuelhallError) as error:
            raise DamagedRoomError(f"The saved room {self.path.name} is damaged.") from error
        if state is None:
            raise DuelhallError("This room was saved by a newer Duelhall. Upgrade to open it.")
        self._known = stored
        return _upgraded(state)

    def write(self, state: RoomState) -> None:
        data = _STATE.dump_json(state)
        if data == self._known:
            return
        try:
            # A new room is nobody else's yet.
            with nullcontext() if self._known is None else FileLock(self._lock, _LOCK_SECONDS):
                if self._known is not None and self.path.read_bytes() != self._known:
                    raise DuelhallError(_MOVED_ON)
                write_atomically(self.path, data)
        except OSError as error:
            cause = error.strerror or "another copy of Duelhall is holding it"
            raise DuelhallError(f"That was not done, since the room could not be saved: {cause}.") from error
        self._known = data

    def delete(self) -> None:
        self.path.unlink()
        with suppress(OSError):
            self._lock.unlink()
