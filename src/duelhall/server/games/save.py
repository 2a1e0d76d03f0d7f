"""What a game at a table keeps in its file, by kind of record.

- `head`: the format, its `Match`, the key behind the pages' piece ids, and the opening position.
- `card`: a card's facts and text, as the game began with them.
- `status`: the one `Status`.
- `position`, `progress`: a quiet position as compressed JSON, and each log's length there.
- `step`: a `Step`. The server's own passes are answers but not steps, so an undo skips them.
- `log N`: the lines as they were shown to seat N, or with -1 to spectators.
"""

import json
import sqlite3
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from duelhall.bots.notes import Notes
from duelhall.cards.card import Card
from duelhall.engine.play.position import Json, PositionError
from duelhall.server.campaign.match import FightMatch
from duelhall.server.games.answers import Given
from duelhall.server.games.match import Match, Onlooker, PassedOver
from duelhall.server.games.practice import PracticeMatch
from duelhall.server.games.scry import ScryMatch
from duelhall.server.games.solitaire import SolitaireMatch
from duelhall.server.games.story import Progress
from duelhall.server.lessons.matches import ScryLesson, SolitaireLesson
from duelhall.server.messages import GameSummary, LogLine, Preferences
from duelhall.server.puzzles.match import TeamPuzzle
from duelhall.server.saves import cards
from duelhall.server.saves.file import GameFile, Row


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
    unseen: tuple[int, ...] = ()
    """The match's."""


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
    muted: list[tuple[int, int, str]] = field(default_factory=list)
    """The effects that they are not asked about in `muted_turn`."""
    muted_turn: int = 0
    passed_over: PassedOver | None = None


@dataclass(frozen=True, slots=True)
class HostSeat:
    seat: int
    deck: str
    """Its name."""


@dataclass(frozen=True, slots=True)
class Remark:
    """A line of a log that is no part of the game, and so outlasts an undo."""

    onlooker: Onlooker
    after: int
    """How many of the game's lines come before it."""
    line: LogLine


@dataclass(frozen=True, slots=True)
class Status:
    summary: GameSummary | None
    finished: bool
    played_at: float
    seats: list[SeatStatus]
    given: dict[int, list[Given]]
    """By seat: the answers so far in a response window that is still open."""
    host: HostSeat | None = None
    """In a room: where the host sits. History keeps that seat's view."""
    remarks: list[Remark] = field(default_factory=list)
    bots: dict[int, Notes] = field(default_factory=dict)
    """What each seat's bot remembers."""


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
    kind.format: TypeAdapter(kind)
    for kind in (SolitaireMatch, ScryMatch, PracticeMatch, SolitaireLesson, ScryLesson, FightMatch, TeamPuzzle)
}
_LINE, _PROGRESS = TypeAdapter(LogLine), TypeAdapter(tuple[Progress, ...])
_STATUS, _STEP = TypeAdapter(Status), TypeAdapter(Step)
_SPECTATORS = -1


class Save:
    """For one thread at a time."""

    def __init__(self, path: Path, *, create: bool = False) -> None:
        self.path = path
        self.file = GameFile(path, "position", _version_1, create=create)

    def close(self) -> None:
        self.file.close()

    # Reading

    def head(self) -> tuple[Match, bytes]:
        """The match, and the key of its pieces' ids."""
        file = self.file
        with file.explained():
            return file.read(MATCHES[file.get("head", "format").decode()], "head", "match"), file.get("head", "secret")

    def status(self) -> Status:
        return self.file.read(_STATUS, "status")

    def cards(self) -> dict[str, Card]:
        return cards.read(self.file)

    def log(self, onlooker: Onlooker) -> list[LogLine]:
        return list(self.file.read_all(_LINE, _log_of(onlooker)).values())

    def step(self, at_most: int = 2**62) -> Step | None:
        """The latest, or the latest up to a number."""
        file = self.file
        found = [at_most] if file.has("step", at_most) else [it for it in file.numbers("step") if it <= at_most]
        return file.read(_STEP, "step", found[-1]) if found else None

    def position(self, step: int) -> Position:
        unpacker = zlib.decompressobj(zdict=self._opening())
        try:
            state = unpacker.decompress(self.file.get("position", step) if self.file.has("position", step) else b"")
            if not unpacker.eof:
                raise ValueError("it is cut short")
            return Position(json.loads(state), self.file.read(_PROGRESS, "progress", step))
        except (zlib.error, ValueError, TypeError) as error:
            raise PositionError("A saved position is damaged.") from error

    def _opening(self) -> bytes:
        with self.file.explained():
            return zlib.decompress(self.file.get("head", "opening"))

    # Writing

    def write(self, status: Status, entry: Entry | None = None) -> None:
        """With an entry, its step becomes the last."""
        self.file.put("status", 0, _STATUS.dump_json(status))
        if entry:
            self._enter(entry)
        self.file.commit()

    def replace_cards(self, facts: Mapping[str, Card]) -> None:
        cards.put(self.file, facts)
        self.file.commit()

    def _enter(self, entry: Entry) -> None:
        file, step, position = self.file, entry.step, entry.position
        state = json.dumps(position.state, separators=(",", ":")).encode() if position else b""
        if entry.head:
            match, secret = entry.head
            file.put("head", "format", match.format.encode())
            file.put("head", "match", MATCHES[match.format].dump_json(match))
            file.put("head", "secret", secret)
            file.put("head", "opening", zlib.compress(state))
        file.drop_from("step", step.number)
        file.put("step", step.number, _STEP.dump_json(step, exclude_defaults=True))
        file.drop_from("position", step.position + 1)
        file.drop_from("progress", step.position + 1)
        if position:
            # Most of a position is as the first was, so that serves as the dictionary.
            packer = zlib.compressobj(zdict=self._opening())
            file.put("position", step.position, packer.compress(state) + packer.flush())
            file.put("progress", step.position, _PROGRESS.dump_json(position.progress))
        for onlooker, (first, lines) in entry.lines.items():
            file.drop_from(_log_of(onlooker), first)
            for number, line in enumerate(lines, first):
                file.put(_log_of(onlooker), number, _LINE.dump_json(line, exclude_defaults=True))
        cards.put(file, entry.cards)


def _log_of(onlooker: Onlooker) -> str:
    return f"log {_SPECTATORS if onlooker is None else onlooker}"


def _version_1(sql: sqlite3.Connection) -> tuple[int, list[Row]]:
    [(revision, text)] = sql.execute("SELECT number, status FROM status")
    status = json.loads(text)
    status["given"] = {seat: [given] for seat, given in dict(status["given"]).items()}
    [head] = sql.execute("SELECT CAST(format AS BLOB), CAST(match AS BLOB), secret, opening FROM game")
    rows: list[Row] = [("status", 0, json.dumps(status).encode()), *cards.of_version_1(sql)]
    rows += [("head", key, value) for key, value in zip(("format", "match", "secret", "opening"), head, strict=True)]
    for query in (
        "SELECT 'step', number, CAST(step AS BLOB) FROM steps",
        "SELECT 'position', step, CAST(state AS BLOB) FROM positions",
        "SELECT 'progress', step, CAST(progress AS BLOB) FROM positions",
        "SELECT 'log ' || seat, number, CAST(line AS BLOB) FROM log",
    ):
        rows += sql.execute(query)
    # With no checksums, all that can be asked is that it makes sense.
    _ = MATCHES[head[0].decode()].validate_json(head[1]).rules
    for (step,) in sql.execute("SELECT step FROM steps"):
        _STEP.validate_json(step)
    return int(revision), rows
