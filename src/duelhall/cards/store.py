"""The card store: one SQLite file in the data folder."""

import json
import os
import re
import sqlite3
import threading
import weakref
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, fields
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar, cast

from duelhall.cards import disk, names
from duelhall.cards.archetypes import Archetypes
from duelhall.cards.atomic import put_in_place
from duelhall.cards.card import Card, with_flip_from_text
from duelhall.cards.record import Record
from duelhall.errors import DuelhallError

T = TypeVar("T")

FILE_NAME = "cards.sqlite"
VERSION = 3

_WAIT_SECONDS = 30
_SCHEMA = (
    (
        """CREATE TABLE cards (
            passcode INTEGER PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL, letters TEXT NOT NULL,
            source TEXT NOT NULL, kinds_known INTEGER NOT NULL, official INTEGER NOT NULL, facts TEXT NOT NULL)""",
        "CREATE INDEX cards_by_letters ON cards (letters, name)",
        "CREATE TABLE aliases (other INTEGER PRIMARY KEY, main INTEGER NOT NULL)",
    ),
    (
        "ALTER TABLE cards ADD COLUMN page INTEGER",
        """CREATE TABLE other_names (
            letters TEXT, passcode INTEGER, name TEXT, PRIMARY KEY (letters, passcode, name)) WITHOUT ROWID""",
        "CREATE TABLE owed (source TEXT PRIMARY KEY)",
    ),
    (),  # A card's facts have its archetypes.
)
"""What each version added. A store is read as it is, and brought up to date when it is next written."""
_OWED_TO_OLD_VERSIONS = ("YAML Yugi", "Project Ignis")
"""They kept no archetypes from either, and version 1 no other names, pages or EDOPro's passcodes."""


class DamagedStoreError(DuelhallError):
    """An import sets it aside and starts afresh."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"The card store {path} is damaged. Run `duelhall cards update` to make a new one.")


@dataclass(slots=True)
class Contents:
    records: dict[int, Record]
    aliases: dict[int, int]
    owed: set[str]
    """The sources that a download has yet to reach."""


class Store:
    """Reads the store from any thread. A store that does not exist yet reads as empty."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._opened: tuple[int, int] | None = None
        self._kept: dict[str, tuple[object, Any]] = {}

    @property
    def revision(self) -> object:
        """Changes whenever the store does."""
        return (*self._rows("PRAGMA data_version"), self._opened)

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
        return self._keep("SELECT name, folded FROM cards", dict)

    def respelled(self, letters: str) -> list[int]:
        """The cards whose name has these letters once its symbols are spelled out or dropped."""
        query = "SELECT name, passcode FROM cards WHERE name GLOB '*[^A-Za-z0-9 ,.''-]*'"
        return self._keep(query, names.by_respelling).get(letters, [])

    def also_named(self, letters: str) -> dict[int, list[str]]:
        """The cards that have another name with these letters, each with those names."""
        found = defaultdict(list)
        for passcode, name in self._rows("SELECT passcode, name FROM other_names WHERE letters = ?", letters, since=2):
            found[passcode].append(name)
        return found

    def other_letters(self) -> list[str]:
        return self._keep("SELECT DISTINCT letters FROM other_names", lambda rows: [it for (it,) in rows], since=2)

    def owed(self) -> list[str]:
        if any(version < VERSION for (version,) in self._rows("PRAGMA user_version")):
            return list(_OWED_TO_OLD_VERSIONS)
        return [source for (source,) in self._rows("SELECT source FROM owed")]

    def passcodes(self) -> list[int]:
        return [passcode for (passcode,) in self._rows("SELECT passcode FROM cards")]

    def cards(self) -> Iterator[Card]:
        return (_card(facts, self._path) for (facts,) in self._rows("SELECT facts FROM cards ORDER BY passcode"))

    def _cards(self, where: str, *values: object) -> list[Card]:
        return [_card(facts, self._path) for (facts,) in self._rows(f"SELECT facts FROM cards {where}", *values)]

    def _keep(self, query: str, arrange: Callable[[Sequence[Any]], T], since: int = 1) -> T:
        """Until the store changes, since a search box asks at every key, and a list at every line."""
        revision, kept = self.revision, self._kept.get(query)
        if kept is None or kept[0] != revision:
            kept = self._kept[query] = (revision, arrange(self._rows(query, since=since)))
        return cast(T, kept[1])

    def _rows(self, query: str, *values: object, since: int = 1) -> Sequence[Any]:
        """No rows come from a store older than the version `since`."""
        with self._lock:
            try:
                with _explained(self._path):
                    connection = self._connect()
                    if connection is None or _version(connection, self._path) < since:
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
        _bring_up_to_date(connection, _version(connection, path))
        before = _records(connection, path)
        aliases = dict(connection.execute("SELECT other, main FROM aliases"))
        contents = Contents(dict(before), aliases, {it for (it,) in connection.execute("SELECT source FROM owed")})
        yield contents
        _write(connection, before, contents)
        connection.execute("COMMIT")


def _bring_up_to_date(connection: sqlite3.Connection, version: int) -> None:
    for statement in chain(*_SCHEMA[version:]):
        connection.execute(statement)
    if 0 < version < VERSION:
        connection.executemany("REPLACE INTO owed VALUES (?)", zip(_OWED_TO_OLD_VERSIONS))
    connection.execute(f"PRAGMA user_version = {VERSION}")


def _records(connection: sqlite3.Connection, path: Path) -> dict[int, Record]:
    named = defaultdict(list)
    for passcode, name in connection.execute("SELECT passcode, name FROM other_names"):
        named[passcode].append(name)
    rows = connection.execute("SELECT passcode, source, kinds_known, official, facts, page FROM cards")
    return {
        passcode: Record(_card(facts, path), source, (), bool(known), bool(official), frozenset(named[passcode]), page)
        for passcode, source, known, official, facts, page in rows
    }


def _write(connection: sqlite3.Connection, before: dict[int, Record], contents: Contents) -> None:
    stale = [record for passcode, record in before.items() if record != contents.records.get(passcode)]
    fresh = [record for passcode, record in contents.records.items() if record != before.get(passcode)]
    connection.executemany("DELETE FROM cards WHERE passcode = ?", ((it.card.passcode,) for it in stale))
    connection.executemany("REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", map(_row, fresh))
    connection.executemany("DELETE FROM other_names WHERE (letters, passcode, name) = (?, ?, ?)", _name_rows(stale))
    connection.executemany("REPLACE INTO other_names VALUES (?, ?, ?)", _name_rows(fresh))
    connection.execute("DELETE FROM aliases")
    connection.executemany("INSERT INTO aliases VALUES (?, ?)", contents.aliases.items())
    connection.execute("DELETE FROM owed")
    connection.executemany("INSERT INTO owed VALUES (?)", zip(contents.owed))


def _name_rows(records: list[Record]) -> list[tuple[str, int, str]]:
    # In order, they pack tightly.
    return sorted(
        (letters, it.card.passcode, name)
        for it in records
        for name in it.other_names
        for letters in names.typings(name)
    )


def set_aside(folder: Path) -> Path:
    """Moves a damaged store out of the way, and says where to."""
    put_in_place(folder / FILE_NAME, aside := folder / f"{FILE_NAME}.damaged")
    return aside


def sqlite_address(path: Path, mode: str) -> str:
    """For `sqlite3.connect(..., uri=True)`, which wants the machine of a Windows share in the path."""
    return f"{re.sub('^file://(?!/)', 'file:////', path.resolve().as_uri())}?mode={mode}"


def _version(connection: sqlite3.Connection, path: Path) -> int:
    """0 if it was never filled."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise DuelhallError(
            f"The card store {path} was made by a newer Duelhall (store version {version}; this one reads {VERSION}). "
            "Upgrade Duelhall, or delete that file and run `duelhall cards update`."
        )
    return int(version)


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
    plain = {fact.name: getattr(card, fact.name) for fact in fields(card)} | {"archetypes": asdict(card.archetypes)}
    facts = json.dumps(plain, default=sorted)
    spellings = (card.name, names.folded(card.name), names.letters(card.name))
    return (card.passcode, *spellings, record.source, record.kinds_known, record.official, facts, record.page)


def _card(stored: str, path: Path) -> Card:
    try:
        facts = json.loads(stored)
        if kept := facts.get("archetypes"):
            facts["archetypes"] = Archetypes(**kept | {key: tuple(kept[key]) for key in ("always", "never", "series")})
        card = Card(**facts | {"kinds": frozenset(facts["kinds"]), "arrows": frozenset(facts["arrows"])})
        # The first release stored some Flip monsters without their kind.
        return with_flip_from_text(card)
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        # SQLite does not notice damage within a value.
        raise DamagedStoreError(path) from error
