"""One game's file. docs/saves.md describes the format."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from duelhall.cards.card import Card
from duelhall.engine.position import Json, PositionError
from duelhall.errors import DuelhallError
from duelhall.server.games.answers import Given
from duelhall.server.games.solitaire import Match
from duelhall.server.messages import GameSummary, LogLine, Preferences

VERSION = 1

_SCHEMA = f"""
    PRAGMA page_size = 1024;
    PRAGMA journal_mode = WAL;
    BEGIN;
    CREATE TABLE game (format TEXT NOT NULL, match TEXT NOT NULL, secret BLOB NOT NULL, opening BLOB NOT NULL);
    CREATE TABLE status (number INTEGER NOT NULL, status TEXT NOT NULL);
    CREATE TABLE cards (key TEXT PRIMARY KEY, facts TEXT NOT NULL);
    CREATE TABLE positions (step INTEGER PRIMARY KEY, lines INTEGER, beaten INTEGER, state BLOB NOT NULL);
    CREATE TABLE steps (number INTEGER PRIMARY KEY, step TEXT NOT NULL);
    CREATE TABLE log (number INTEGER PRIMARY KEY, line TEXT NOT NULL);
    PRAGMA user_version = {VERSION};
    COMMIT;
"""


class SaveError(DuelhallError):
    """The file could not be read or written, and is as it was."""


class DamagedSaveError(SaveError):
    pass


@dataclass(frozen=True, slots=True)
class Progress:
    """How far the story had got."""

    lines: int = 0
    beaten: int = 0


@dataclass(frozen=True, slots=True)
class Step:
    """A point where the game waited for the player, or ended: a quiet position, and the answers since."""

    number: int
    position: int
    """The number of the step that first stood on that position."""
    answers: tuple[Given, ...]
    asked: str | None
    """The purpose of the open question."""
    cancellable: bool
    progress: Progress


@dataclass(frozen=True, slots=True)
class Position:
    state: Json
    progress: Progress


@dataclass(frozen=True, slots=True)
class Status:
    summary: GameSummary
    finished: bool
    preferences: Preferences
    played_at: float


_CARD, _LINE, _MATCH = TypeAdapter(Card), TypeAdapter(LogLine), TypeAdapter(Match)
_STATUS, _STEP = TypeAdapter(Status), TypeAdapter(Step)


class Save:
    """For one thread at a time."""

    def __init__(self, path: Path, *, create: bool = False) -> None:
        self.path = path
        self.number = 0
        """Of the open question. It goes up with every write, so it also shows up another program's."""
        self._opening = b""
        with self._explained():
            address = f"{path.resolve().as_uri()}?mode={'rwc' if create else 'rw'}"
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

    def close(self) -> None:
        self._file.close()

    # Reading

    def head(self) -> tuple[Match, bytes]:
        """The match, and the key of its pieces' ids."""
        with self._explained():
            [(match, secret, opening)] = self._file.execute("SELECT match, secret, opening FROM game")
            self._opening = zlib.decompress(opening)
            return _MATCH.validate_json(match), secret

    def status(self) -> Status:
        with self._explained():
            [(self.number, status)] = self._file.execute("SELECT number, status FROM status")
            return _STATUS.validate_json(status)

    def cards(self) -> dict[str, Card]:
        with self._explained():
            return {
                key: _CARD.validate_json(facts) for key, facts in self._file.execute("SELECT key, facts FROM cards")
            }

    def log(self) -> list[LogLine]:
        with self._explained():
            return [_LINE.validate_json(line) for (line,) in self._file.execute("SELECT line FROM log ORDER BY number")]

    def step(self, at_most: int = 2**62) -> Step | None:
        """The latest, or the latest up to a number."""
        with self._explained():
            query = "SELECT step FROM steps WHERE number <= ? ORDER BY number DESC LIMIT 1"
            return next((_STEP.validate_json(step) for (step,) in self._file.execute(query, (at_most,))), None)

    def position(self, step: int) -> Position:
        with self._explained():
            row = self._file.execute("SELECT lines, beaten, state FROM positions WHERE step = ?", (step,)).fetchone()
        try:
            lines, beaten, state = row
            return Position(
                json.loads(zlib.decompressobj(zdict=self._opening).decompress(state)), Progress(lines, beaten)
            )
        except (zlib.error, ValueError, TypeError) as error:
            raise PositionError("A saved position is damaged.") from error

    # Writing

    def write(
        self,
        status: Status,
        step: Step,
        position: Position | None = None,
        lines: Sequence[LogLine] = (),
        cards: Mapping[str, Card] | None = None,
        head: tuple[Match, bytes] | None = None,
    ) -> None:
        """Makes this the last step, with `lines` the end of its log. The first write brings the `head`."""
        run = self._file.execute
        state = json.dumps(position.state, separators=(",", ":")).encode() if position else b""
        with self._explained(), self._file:
            if head:
                self._opening = state
                match, secret = _MATCH.dump_json(head[0]).decode(), head[1]
                run("INSERT INTO game VALUES ('solitaire', ?, ?, ?)", (match, secret, zlib.compress(state)))
                run("INSERT INTO status VALUES (0, '')")
            values = (_STATUS.dump_json(status).decode(), self.number)
            if not run("UPDATE status SET number = number + 1, status = ? WHERE number = ?", values).rowcount:
                raise SaveError("This game has moved on in another copy of Duelhall. Here it is as it now stands.")
            run("DELETE FROM steps WHERE number >= ?", (step.number,))
            run("INSERT INTO steps VALUES (?, ?)", (step.number, _STEP.dump_json(step, exclude_defaults=True).decode()))
            run("DELETE FROM positions WHERE step > ?", (step.position,))
            if position:
                # Most of a position is as the first was, so that serves as the dictionary.
                packer = zlib.compressobj(zdict=self._opening)
                packed, progress = packer.compress(state) + packer.flush(), position.progress
                run(
                    "REPLACE INTO positions VALUES (?, ?, ?, ?)",
                    (step.position, progress.lines, progress.beaten, packed),
                )
            first = step.progress.lines - len(lines)
            run("DELETE FROM log WHERE number >= ?", (first,))
            for number, line in enumerate(lines, first):
                run("INSERT INTO log VALUES (?, ?)", (number, _LINE.dump_json(line, exclude_defaults=True).decode()))
            for key, card in (cards or {}).items():
                run("REPLACE INTO cards VALUES (?, ?)", (key, _CARD.dump_json(card, exclude_defaults=True).decode()))
        self.number += 1

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, zlib.error, ValueError, TypeError) as error:
            cause = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")
            if cause.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
                raise DamagedSaveError(f"The saved game {self.path} is damaged.") from error
            raise SaveError(f"The saved game {self.path} could not be used: {error}.") from error
