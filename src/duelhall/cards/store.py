"""The card store: one SQLite file in the data folder."""

import json
import os
import re
import sqlite3
import threading
import weakref
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from duelhall.cards import disk, names
from duelhall.cards.atomic import put_in_place
from duelhall.cards.card import Card, with_flip_from_text
from duelhall.cards.record import Record
from duelhall.errors import DuelhallError

FILE_NAME = "cards.sqlite"
VERSION = 1

_WAIT_SECONDS = 30
_SCHEMA = (
    """CREATE TABLE cards (
        passcode INTEGER PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL, letters TEXT NOT NULL,
        source TEXT NOT NULL, kinds_known INTEGER NOT NULL, official INTEGER NOT NULL, facts TEXT NOT NULL)""",
    "CREATE INDEX cards_by_letters ON cards (letters, name)",
    "CREATE TABLE aliases (other INTEGER PRIMARY KEY, main INTEGER NOT NULL)",
    f"PRAGMA user_version = {VERSION}",
)


class DamagedStoreError(DuelhallError):
    """An import sets it aside and starts afresh."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"The card store {path} is damaged. Run `duelhall cards update` to make a new one.")


@dataclass(slots=True)
class Contents:
    records: dict[int, Record]
    aliases: dict[int, int]


class Store:
    """Reads the store from any thread. A store that does not exist yet reads as empty."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._opened: tuple[int, int] | None = None
        self._names: tuple[object, dict[str, str]] | None = None

    def count(self) -> int:
        return sum(count for (count,) in self._rows("SELECT count(*) FROM cards"))

    def card(self, passcode: int) -> Card | None:
        return next(iter(self._cards("WHERE passcode = ?", passcode)), None)

    def main_passcode(self, other: int) -> int | None:
        return next((main for (main,) in self._rows("SELECT main FROM aliases WHERE other = ?", other)), None)

    def spelled(self, letters: str) -> list[Card]:
        """Best known first: of two cards with one name, the later or unofficial one has the higher number."""
        return self._cards("WHERE letters = ? ORDER BY official DESC, passcode", letters)

    def starting(self, letters: str) -> list[str]:
        rows = self._rows("SELECT name FROM cards WHERE letters BETWEEN ? AND ?", letters, letters + "\U0010ffff")
        return [name for (name,) in rows]

    def names(self) -> dict[str, str]:
        """Each name, to its folded form."""
        # Kept until the store changes, since a search box asks at every key.
        revision = (self._rows("PRAGMA data_version"), self._opened)
        kept = self._names
        if kept is None or kept[0] != revision:
            kept = self._names = (revision, dict(self._rows("SELECT name, folded FROM cards")))
        return kept[1]

    def passcodes(self) -> list[int]:
        return [passcode for (passcode,) in self._rows("SELECT passcode FROM cards")]

    def cards(self) -> Iterator[Card]:
        return (_card(facts, self._path) for (facts,) in self._rows("SELECT facts FROM cards ORDER BY passcode"))

    def _cards(self, where: str, *values: object) -> list[Card]:
        return [_card(facts, self._path) for (facts,) in self._rows(f"SELECT facts FROM cards {where}", *values)]

    def _rows(self, query: str, *values: object) -> Sequence[Any]:
        with self._lock:
            try:
                with _explained(self._path):
                    connection = self._connect()
                    if connection is None or not _is_filled(connection, self._path):
                        return ()
                    return connection.execute(query, values).fetchall()
            except DamagedStoreError:
                # Windows cannot set a file aside while it is open.
                if self._connection:
                    self._connection.close()
                self._connection = self._opened = None
                raise

    def _connect(self) -> sqlite3.Connection | None:
        try:
            # SQLite notices another's writes by itself, but not a file put in this one's place, nor a fork.
            opened = (self._path.stat().st_ino, os.getpid())
        except (FileNotFoundError, NotADirectoryError):
            return None
        if opened != self._opened:
            # "rw" creates nothing, yet lets SQLite roll back an import that was killed.
            address = sqlite_address(self._path, "rw")
            self._connection = sqlite3.connect(address, uri=True, timeout=_WAIT_SECONDS, check_same_thread=False)
            weakref.finalize(self, self._connection.close)
            self._opened = opened
        return self._connection


@contextmanager
def rewrite(folder: Path) -> Iterator[Contents]:
    """The store's contents, to change. They are written back in one transaction: all of them, or nothing."""
    path = folder / FILE_NAME
    folder.mkdir(parents=True, exist_ok=True)
    with _explained(path), closing(sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)) as connection:
        # Without this a large write locks out a running table's reads until the very end.
        connection.execute("PRAGMA cache_spill = OFF")
        connection.execute("BEGIN IMMEDIATE")
        if not _is_filled(connection, path):
            for statement in _SCHEMA:
                connection.execute(statement)
        before = {
            passcode: Record(_card(facts, path), source, kinds_known=bool(known), official=bool(official))
            for passcode, source, known, official, facts in connection.execute(
                "SELECT passcode, source, kinds_known, official, facts FROM cards"
            )
        }
        contents = Contents(dict(before), dict(connection.execute("SELECT other, main FROM aliases")))
        yield contents
        gone = before.keys() - contents.records.keys()
        changed = (record for passcode, record in contents.records.items() if record != before.get(passcode))
        connection.executemany("DELETE FROM cards WHERE passcode = ?", ((passcode,) for passcode in gone))
        connection.executemany("REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?)", map(_row, changed))
        connection.execute("DELETE FROM aliases")
        connection.executemany("INSERT INTO aliases VALUES (?, ?)", contents.aliases.items())
        connection.execute("COMMIT")


def set_aside(folder: Path) -> Path:
    """Moves a damaged store out of the way, and says where to."""
    put_in_place(folder / FILE_NAME, aside := folder / f"{FILE_NAME}.damaged")
    return aside


def sqlite_address(path: Path, mode: str) -> str:
    """For `sqlite3.connect(..., uri=True)`, which wants the machine of a Windows share in the path."""
    return f"{re.sub('^file://(?!/)', 'file:////', path.resolve().as_uri())}?mode={mode}"


def _is_filled(connection: sqlite3.Connection, path: Path) -> bool:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise DuelhallError(
            f"The card store {path} was made by a newer Duelhall (store version {version}; this one reads {VERSION}). "
            "Upgrade Duelhall, or delete that file and run `duelhall cards update`."
        )
    return bool(version)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if (cause := disk.refusal(error)) is None:
            raise DamagedStoreError(path) from error
        raise DuelhallError(f"The card store {path} could not be used: {cause}.") from error


def _row(record: Record) -> tuple[object, ...]:
    card = record.card
    facts = json.dumps({fact.name: getattr(card, fact.name) for fact in fields(card)}, default=sorted)
    spellings = (card.name, names.folded(card.name), names.letters(card.name))
    return (card.passcode, *spellings, record.source, record.kinds_known, record.official, facts)


def _card(stored: str, path: Path) -> Card:
    try:
        facts = json.loads(stored)
        card = Card(**facts | {"kinds": frozenset(facts["kinds"]), "arrows": frozenset(facts["arrows"])})
        # The first release stored some Flip monsters without their kind.
        return with_flip_from_text(card)
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        # SQLite does not notice damage within a value.
        raise DamagedStoreError(path) from error
