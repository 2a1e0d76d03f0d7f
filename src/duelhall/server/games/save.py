"""One game's file. docs/saves.md describes the format."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from duelhall.cards import disk
from duelhall.cards.card import Card
from duelhall.cards.store import sqlite_address
from duelhall.engine.position import Json, PositionError
from duelhall.errors import DuelhallError
from duelhall.server.games.answers import Given
from duelhall.server.games.match import Match, Onlooker
from duelhall.server.games.practice import PracticeMatch
from duelhall.server.games.scry import ScryMatch
from duelhall.server.games.solitaire import SolitaireMatch
from duelhall.server.games.story import Progress
from duelhall.server.messages import GameSummary, LogLine, Preferences

VERSION = 1

_SCHEMA = f"""
    PRAGMA page_size = 1024;
    PRAGMA journal_mode = WAL;
    BEGIN;
    CREATE TABLE game (format TEXT NOT NULL, match TEXT NOT NULL, secret BLOB NOT NULL, opening BLOB NOT NULL);
    CREATE TABLE status (number INTEGER NOT NULL, status TEXT NOT NULL);
    CREATE TABLE cards (key TEXT PRIMARY KEY, facts TEXT NOT NULL);
    CREATE TABLE positions (step INTEGER PRIMARY KEY, progress TEXT NOT NULL, state BLOB NOT NULL);
    CREATE TABLE steps (number INTEGER PRIMARY KEY, step TEXT NOT NULL);
    CREATE TABLE log (seat INTEGER, number INTEGER, line TEXT NOT NULL, PRIMARY KEY (seat, number)) WITHOUT ROWID;
    PRAGMA user_version = {VERSION};
    COMMIT;
"""


class SaveError(DuelhallError):
    """The file could not be read or written, and is as it was."""


class DamagedSaveError(SaveError):
    pass


@dataclass(frozen=True, slots=True)
class Step:
    """A point where the game waited, or ended: a quiet position, and the answers since."""

    number: int
    position: int
    """The number of the step that first stood on that position."""
    progress: tuple[Progress, ...]
    """For each of the match's onlookers."""
    back_to: tuple[int | None, ...]
    """For each player, the step that their undo leads to."""
    answers: tuple[Given, ...] = ()
    path: tuple[Given, ...] = ()
    """Every answer since the step before, for a replay."""
    asked: str | None = None
    """The purpose of the open question."""
    cancellable: bool = False
    public: int = 0
    """The latest step, up to this one, that everyone was shown."""


@dataclass(frozen=True, slots=True)
class Position:
    state: Json
    progress: tuple[Progress, ...]


@dataclass(slots=True)
class SeatStatus:
    preferences: Preferences = field(default_factory=lambda: Preferences("auto", hold=False))
    number: int = 1
    """Of the seat's open question, or of its next."""
    left: bool = False
    """They have conceded, and the game goes on without them."""


@dataclass(frozen=True, slots=True)
class HostSeat:
    seat: int
    deck: str
    """Its name."""


@dataclass(frozen=True, slots=True)
class Status:
    summary: GameSummary | None
    finished: bool
    played_at: float
    seats: list[SeatStatus]
    given: dict[int, Given]
    """By seat: the answers so far in a response window that is still open."""
    host: HostSeat | None = None
    """In a room: where the host sits. History keeps that seat's view."""


@dataclass(frozen=True, slots=True)
class Entry:
    """What a step adds to the file."""

    step: Step
    position: Position | None = None
    lines: Mapping[Onlooker, tuple[int, Sequence[LogLine]]] = field(default_factory=dict)
    """For each log, the number of a line, and what it holds from there on."""
    cards: Mapping[str, Card] = field(default_factory=dict)
    head: tuple[Match, bytes] | None = None
    """With the first step only."""


MATCHES: dict[str, TypeAdapter[Any]] = {
    kind.format: TypeAdapter(kind) for kind in (SolitaireMatch, ScryMatch, PracticeMatch)
}
_CARD, _LINE, _PROGRESS = TypeAdapter(Card), TypeAdapter(LogLine), TypeAdapter(tuple[Progress, ...])
_STATUS, _STEP = TypeAdapter(Status), TypeAdapter(Step)
_SPECTATORS = -1


class Save:
    """For one thread at a time."""

    def __init__(self, path: Path, *, create: bool = False) -> None:
        self.path = path
        self.number = 0
        """It goes up with every write, and so shows up another program's."""
        self._opening = b""
        with self._explained():
            address = sqlite_address(path, "rwc" if create else "rw")
            self._file = sqlite3.connect(address, uri=True, check_same_thread=False)
            try:
                self._prepare(create)
            except BaseException:
                self._file.close()
                raise

    def _prepare(self, create: bool) -> None:
        if create:
            self._file.executescript(_SCHEMA)
        self._file.execute("PRAGMA synchronous = FULL")
        (version,) = self._file.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise SaveError(f"The game {self.path} was saved by a newer Duelhall. Upgrade to open it.")
        if version < 1:
            raise ValueError("it has no version")

    def gather(self) -> None:
        """Brings all of it into the one file, so that it can be renamed. Closing does too, but fails in silence."""
        with self._explained():
            self._file.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._file.close()

    # Reading

    def head(self) -> tuple[Match, bytes]:
        """The match, and the key of its pieces' ids."""
        with self._explained():
            [(format_, match, secret, opening)] = self._file.execute("SELECT format, match, secret, opening FROM game")
            self._opening = zlib.decompress(opening)
            if format_ not in MATCHES:
                raise ValueError("it is of no known format")
            return MATCHES[format_].validate_json(match), secret

    def status(self) -> Status:
        with self._explained():
            [(self.number, status)] = self._file.execute("SELECT number, status FROM status")
            return _STATUS.validate_json(status)

    def cards(self) -> dict[str, Card]:
        with self._explained():
            return {
                key: _CARD.validate_json(facts) for key, facts in self._file.execute("SELECT key, facts FROM cards")
            }

    def log(self, onlooker: Onlooker) -> list[LogLine]:
        with self._explained():
            rows = self._file.execute("SELECT line FROM log WHERE seat = ? ORDER BY number", (_seat(onlooker),))
            return [_LINE.validate_json(line) for (line,) in rows]

    def step(self, at_most: int = 2**62) -> Step | None:
        """The latest, or the latest up to a number."""
        with self._explained():
            query = "SELECT step FROM steps WHERE number <= ? ORDER BY number DESC LIMIT 1"
            return next((_STEP.validate_json(step) for (step,) in self._file.execute(query, (at_most,))), None)

    def position(self, step: int) -> Position:
        with self._explained():
            row = self._file.execute("SELECT progress, state FROM positions WHERE step = ?", (step,)).fetchone()
        try:
            progress, state = row
            unpacked = zlib.decompressobj(zdict=self._opening).decompress(state)
            return Position(json.loads(unpacked), _PROGRESS.validate_json(progress))
        except (zlib.error, ValueError, TypeError) as error:
            raise PositionError("A saved position is damaged.") from error

    # Writing

    def write(self, status: Status, entry: Entry | None = None) -> None:
        """With an entry, its step becomes the last."""
        with self._explained(), self._file:
            if entry and entry.head:
                self._file.execute("INSERT INTO status VALUES (0, '')")
            update = "UPDATE status SET number = number + 1, status = ? WHERE number = ?"
            if not self._file.execute(update, (_STATUS.dump_json(status).decode(), self.number)).rowcount:
                raise SaveError("This game has moved on in another copy of Duelhall. Here it is as it now stands.")
            if entry:
                self._enter(entry)
        self.number += 1

    def replace_cards(self, cards: Mapping[str, Card]) -> None:
        with self._explained(), self._file:
            self._put_cards(cards)

    def _put_cards(self, cards: Mapping[str, Card]) -> None:
        rows = [(key, _CARD.dump_json(card, exclude_defaults=True).decode()) for key, card in cards.items()]
        self._file.executemany("REPLACE INTO cards VALUES (?, ?)", rows)

    def _enter(self, entry: Entry) -> None:
        run, step, position = self._file.execute, entry.step, entry.position
        state = json.dumps(position.state, separators=(",", ":")).encode() if position else b""
        if entry.head:
            self._opening, (match, secret) = state, entry.head
            head = (match.format, MATCHES[match.format].dump_json(match).decode(), secret, zlib.compress(state))
            run("INSERT INTO game VALUES (?, ?, ?, ?)", head)
        run("DELETE FROM steps WHERE number >= ?", (step.number,))
        run("INSERT INTO steps VALUES (?, ?)", (step.number, _STEP.dump_json(step, exclude_defaults=True).decode()))
        run("DELETE FROM positions WHERE step > ?", (step.position,))
        if position:
            # Most of a position is as the first was, so that serves as the dictionary.
            packer = zlib.compressobj(zdict=self._opening)
            packed, progress = packer.compress(state) + packer.flush(), _PROGRESS.dump_json(position.progress).decode()
            run("REPLACE INTO positions VALUES (?, ?, ?)", (step.position, progress, packed))
        for onlooker, (first, lines) in entry.lines.items():
            run("DELETE FROM log WHERE seat = ? AND number >= ?", (_seat(onlooker), first))
            for number, line in enumerate(lines, first):
                text = _LINE.dump_json(line, exclude_defaults=True).decode()
                run("INSERT INTO log VALUES (?, ?, ?)", (_seat(onlooker), number, text))
        self._put_cards(entry.cards)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, zlib.error, ValueError, TypeError) as error:
            if isinstance(error, sqlite3.Error) and (cause := disk.refusal(error)):
                raise SaveError(f"The saved game {self.path} could not be used: {cause}.") from error
            raise DamagedSaveError(f"The saved game {self.path} is damaged.") from error


def _seat(onlooker: Onlooker) -> int:
    return _SPECTATORS if onlooker is None else onlooker
