"""One companion game's file. docs/companion.md describes the format."""

import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from duelhall.cards import disk
from duelhall.cards.card import Card
from duelhall.cards.store import sqlite_address
from duelhall.engine.position import Json
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.companion.deeds import Report
from duelhall.server.companion.messages import CompanionSummary, NewCompanion
from duelhall.server.games.answers import Given
from duelhall.server.messages import LogLine, Span

VERSION = 1

_SCHEMA = f"""
    BEGIN;
    CREATE TABLE game (number INTEGER NOT NULL, head TEXT NOT NULL);
    CREATE TABLE cards (key TEXT PRIMARY KEY, facts TEXT NOT NULL);
    CREATE TABLE steps (step INTEGER PRIMARY KEY, summary TEXT NOT NULL, lines TEXT NOT NULL, page BLOB NOT NULL);
    PRAGMA user_version = {VERSION};
    COMMIT;
"""


class NotebookError(DuelhallError):
    """The file could not be read or written, and is as it was."""


class DamagedNotebookError(NotebookError):
    pass


@dataclass(frozen=True, slots=True)
class Head:
    setup: NewCompanion
    horde_name: str
    secret: str
    """The key behind the page's piece ids."""


@dataclass(frozen=True, slots=True)
class Page:
    """A point where the game waited for the player: a quiet position, and what they have said since."""

    position: Json
    said: list[Report | Given]
    asked: str | None
    told: list[list[Span]]


_HEAD, _PAGE, _CARD = TypeAdapter(Head), TypeAdapter(Page), TypeAdapter(Card)
_LINES, _SUMMARY = TypeAdapter(list[LogLine]), TypeAdapter(CompanionSummary)


@contextmanager
def opened(path: Path, head: Head | None = None) -> Iterator["Notebook"]:
    """One transaction, which is on disk when the block ends. With a `head`, the file is a new one."""
    address = sqlite_address(path, "rwc" if head else "rw")
    try:
        with closing(sqlite3.connect(address, uri=True)) as file, file:
            file.execute("PRAGMA synchronous = FULL")
            if head:
                file.executescript(_SCHEMA)
                file.execute("INSERT INTO game VALUES (0, ?)", (_HEAD.dump_json(head).decode(),))
            else:
                # Taken before reading, so that two phones' taps cannot both answer one question.
                file.execute("BEGIN IMMEDIATE")
            yield Notebook(path, file)
    except sqlite3.Error as error:
        if cause := disk.refusal(error):
            raise NotebookError(f"The saved game {path} could not be used, so nothing has changed: {cause}.") from error
        raise DamagedNotebookError(f"The saved game {path} is damaged.") from error


class Notebook:
    def __init__(self, path: Path, file: sqlite3.Connection) -> None:
        self.path, self._run = path, file.execute
        if self._run("PRAGMA user_version").fetchone()[0] > VERSION:
            raise NotebookError(f"The game {path} was saved by a newer Duelhall. Upgrade to open it.")
        with self._reading():
            [(number, head)] = self._run("SELECT number, head FROM game")
            self.number: int = number
            """It goes up with every change, undo included."""
            self.head = _HEAD.validate_json(head)

    @property
    def steps(self) -> int:
        return int(self._run("SELECT count(*) FROM steps").fetchone()[0])

    def summary(self) -> CompanionSummary:
        with self._reading():
            [(summary,)] = self._run("SELECT summary FROM steps ORDER BY step DESC LIMIT 1")
            return _SUMMARY.validate_json(summary)

    def last_page(self) -> Page:
        with self._reading():
            [(page,)] = self._run("SELECT page FROM steps ORDER BY step DESC LIMIT 1")
            return _PAGE.validate_json(zlib.decompress(page))

    def cards(self) -> dict[str, Card]:
        with self._reading():
            return {key: _CARD.validate_json(facts) for key, facts in self._run("SELECT key, facts FROM cards")}

    def log(self) -> list[LogLine]:
        with self._reading():
            rows = self._run("SELECT lines FROM steps ORDER BY step")
            return [line for (lines,) in rows for line in _LINES.validate_json(lines)]

    def add(self, page: Page, summary: CompanionSummary, lines: list[LogLine], cards: Mapping[str, Card]) -> None:
        told = _LINES.dump_json(lines, exclude_defaults=True).decode()
        row = (_SUMMARY.dump_json(summary).decode(), told, zlib.compress(_PAGE.dump_json(page)))
        self._run("INSERT INTO steps (summary, lines, page) VALUES (?, ?, ?)", row)
        self.put_cards(cards)

    def put_cards(self, cards: Mapping[str, Card]) -> None:
        for key, card in cards.items():
            self._run("REPLACE INTO cards VALUES (?, ?)", (key, _CARD.dump_json(card, exclude_defaults=True).decode()))
        self._count()

    def drop_last(self) -> None:
        self._run("DELETE FROM steps WHERE step = (SELECT max(step) FROM steps)")
        self._count()

    def _count(self) -> None:
        self._run("UPDATE game SET number = number + 1")
        self.number += 1

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (zlib.error, ValueError, TypeError) as error:
            raise DamagedNotebookError(f"The saved game {self.path} is damaged.") from error
