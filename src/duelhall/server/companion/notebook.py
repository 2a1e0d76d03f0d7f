"""What a companion game keeps in its file: a `head`, each `card`, and for a tap its `page`, `summary` and `lines`."""

import sqlite3
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from duelhall.cards.card import Card
from duelhall.engine.play.position import Json
from duelhall.formats.solitaire.companion.deeds import Report
from duelhall.formats.solitaire.settings import Settings
from duelhall.server.companion.messages import CompanionSummary, NewCompanion
from duelhall.server.games.answers import Given
from duelhall.server.messages import LogLine, Span
from duelhall.server.saves import cards
from duelhall.server.saves.file import GameFile, Row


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


_HEAD, _PAGE = TypeAdapter(Head), TypeAdapter(Page)
_LINES, _SUMMARY = TypeAdapter(list[LogLine]), TypeAdapter(CompanionSummary)


class Notebook:
    """With a `head`, the file is a new one. Nothing is on disk until `commit`."""

    def __init__(self, path: Path, head: Head | None = None) -> None:
        self.path = path
        self.file = GameFile(path, "page", _version_1, create=head is not None)
        if head:
            self.file.put("head", 0, _HEAD.dump_json(head))

    def close(self) -> None:
        self.file.close()

    def commit(self) -> None:
        if self.file.has_changes:
            self.file.commit()

    @property
    def head(self) -> Head:
        return self.file.read(_HEAD, "head")

    @property
    def number(self) -> int:
        """It goes up with every change, undo included."""
        return self.file.revision + self.file.has_changes

    @property
    def steps(self) -> int:
        return len(self.file.numbers("summary"))

    @property
    def _last(self) -> int:
        return max(self.file.numbers("summary"), default=0)

    def summary(self) -> CompanionSummary:
        return self.file.read(_SUMMARY, "summary", self._last)

    def last_page(self) -> Page:
        with self.file.explained():
            return _PAGE.validate_json(zlib.decompress(self.file.get("page", self._last)))

    def cards(self) -> dict[str, Card]:
        return cards.read(self.file)

    def log(self) -> list[LogLine]:
        return [line for lines in self.file.read_all(_LINES, "lines").values() for line in lines]

    def add(self, page: Page, summary: CompanionSummary, lines: list[LogLine]) -> None:
        step = self._last + 1
        self.file.put("summary", step, _SUMMARY.dump_json(summary))
        self.file.put("lines", step, _LINES.dump_json(lines, exclude_defaults=True))
        self.file.put("page", step, zlib.compress(_PAGE.dump_json(page)))

    def put_cards(self, facts: Mapping[str, Card]) -> None:
        cards.put(self.file, facts)

    def drop_last(self) -> None:
        last = self._last
        for kind in ("summary", "lines", "page"):
            self.file.drop_from(kind, last)


def _version_1(sql: sqlite3.Connection) -> tuple[int, list[Row]]:
    [(revision, head)] = sql.execute("SELECT number, CAST(head AS BLOB) FROM game")
    Settings.parse(_HEAD.validate_json(head).setup.settings)
    rows: list[Row] = [("head", 0, head), *cards.of_version_1(sql)]
    for step, *parts in sql.execute("SELECT step, CAST(summary AS BLOB), CAST(lines AS BLOB), page FROM steps"):
        rows += [(kind, step, part) for kind, part in zip(("summary", "lines", "page"), parts, strict=True)]
    return int(revision), rows
