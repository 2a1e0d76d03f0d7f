"""One saved game's file: records, each with a checksum, under a seal that accounts for them all.

It is SQLite, and its version is the `user_version`. Version 1 had a table for each kind of record, and no checksums.
The kinds are listed in `games/save.py` and `companion/notebook.py`.
"""

import logging
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter

from duelhall.cards import disk
from duelhall.cards.store import sqlite_address
from duelhall.errors import DuelhallError

_log = logging.getLogger(__name__)

VERSION = 2

T = TypeVar("T")
Key = int | str
Row = tuple[str, Key, bytes]
"""A record's kind, its key among those, and its value."""
Version1 = Callable[[sqlite3.Connection], tuple[int, Iterable[Row]]]
"""Reads a file of version 1: its revision, and the records that it would have now. Any error is damage."""

_SEAL = ("seal", 0)
_TABLE = """CREATE TABLE records (
    kind TEXT, key, value BLOB NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (kind, key)
)"""
# Only with `fullfsync` does macOS wait for the disk. Each write is brought into the file at once, since SQLite would
# drop a damaged write-ahead log without a word.
_DURABLE = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA wal_autocheckpoint = 1"


class SaveError(DuelhallError):
    """The file could not be read or written, and is as it was."""


class DamagedSaveError(SaveError):
    def __init__(self, path: Path, aside: Path | None = None) -> None:
        super().__init__(f"The saved game {path} is damaged." + f" It has been set aside as {aside}." * bool(aside))


class GameFile:
    """Read whole, and checked, when it is opened. Changes wait for `commit`. For one thread at a time.

    A game can do without a record of the `spare` kind, so damage to one of those is raised only when it is read.
    """

    def __init__(self, path: Path, spare: str, version_1: Version1, *, create: bool = False) -> None:
        self.path = path
        self.revision = 0
        """It goes up with every commit, and so shows up another program's."""
        self._spare, self._version_1 = spare, version_1
        self._records: dict[str, dict[Key, bytes]] = defaultdict(dict)
        self._checksums: dict[tuple[str, Key], int] = {}
        """As they are on disk. None are, until a new file or one of version 1 has its first commit."""
        self._changed: dict[tuple[str, Key], bytes | None] = {}
        """With the value that each had before."""
        with self.explained():
            address = sqlite_address(path, "rwc" if create else "rw")
            self._sql = sqlite3.connect(address, uri=True, check_same_thread=False, isolation_level=None)
            try:
                self._sql.executescript("PRAGMA page_size = 1024; PRAGMA journal_mode = WAL; " * create + _DURABLE)
                if not create:
                    self.reload()
            except BaseException:
                self._sql.close()
                raise

    def close(self) -> None:
        self._sql.close()

    def gather(self) -> None:
        """Leaves nothing beside the file, so that it can be renamed. Closing does too, but fails in silence."""
        with self.explained():
            self._sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, zlib.error, ValueError, TypeError, LookupError, MemoryError) as error:
            if isinstance(error, sqlite3.Error) and (cause := disk.refusal(error)):
                raise SaveError(f"The saved game {self.path} could not be used: {cause}.") from error
            raise DamagedSaveError(self.path) from error

    # Reading

    def reload(self) -> None:
        with self.explained(), self._transaction("BEGIN"):
            if (version := self._version()) > VERSION:
                raise SaveError(f"The game {self.path} was saved by a newer Duelhall. Upgrade to open it.")
            if version < 1 or self._sql.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise DamagedSaveError(self.path)
            self._checksums = {}
            try:
                self.revision, rows = self._version_1(self._sql) if version == 1 else self._checked_rows()
            except DuelhallError as error:
                raise DamagedSaveError(self.path) from error
            self._records, self._changed = defaultdict(dict), {}
            for kind, key, value in rows:
                self._records[kind][key] = value

    def _checked_rows(self) -> tuple[int, list[Row]]:
        rows, seal = list[Row](), b""
        for kind, key, value, checksum in self._sql.execute("SELECT kind, key, value, checksum FROM records"):
            is_whole = isinstance(value, bytes) and _checksum(kind, key, value) == checksum
            if not is_whole and kind != self._spare:
                raise DamagedSaveError(self.path)
            if not is_whole:
                _log.warning("In the saved game %s, %s %s is damaged.", self.path, kind, key)
            if (kind, key) == _SEAL:
                seal = value
            else:
                self._checksums[kind, key] = checksum
                rows += [(kind, key, value)] * is_whole
        revision = int(seal.split()[0])
        if seal != _seal(revision, self._checksums):
            raise DamagedSaveError(self.path)
        return revision, rows

    def numbers(self, kind: str) -> list[int]:
        """The keys of a kind that is numbered, in order."""
        with self.explained():
            return sorted(map(int, self._records[kind]))

    def has(self, kind: str, key: Key) -> bool:
        return key in self._records[kind]

    def get(self, kind: str, key: Key = 0) -> bytes:
        with self.explained():
            return self._records[kind][key]

    def read(self, shape: TypeAdapter[T], kind: str, key: Key = 0) -> T:
        with self.explained():
            return shape.validate_json(self.get(kind, key))

    def read_all(self, shape: TypeAdapter[T], kind: str) -> dict[Key, T]:
        with self.explained():
            return {key: shape.validate_json(value) for key, value in sorted(self._records[kind].items())}

    # Writing

    def put(self, kind: str, key: Key, value: bytes) -> None:
        self._changed.setdefault((kind, key), self._records[kind].get(key))
        self._records[kind][key] = value

    def drop_from(self, kind: str, first: int) -> None:
        for number in self.numbers(kind):
            if number >= first:
                self._changed.setdefault((kind, number), self._records[kind].pop(number))

    @property
    def has_changes(self) -> bool:
        return bool(self._changed)

    def upgrade(self) -> None:
        """Gives a file of version 1 its checksums, once its game is known to open. A full disk only puts that off."""
        if not self._checksums and not self._changed:
            with suppress(SaveError):
                self._commit(self.revision)

    def commit(self) -> None:
        """On disk when it returns. If it raises, the changes are forgotten."""
        self._commit(self.revision + 1)

    def _commit(self, revision: int) -> None:
        try:
            with self.explained(), self._transaction("BEGIN IMMEDIATE"):
                checksums = self._write(revision)
        except SaveError:
            for (kind, key), before in self._changed.items():
                self._records[kind].pop(key, None)
                self._records[kind] |= {} if before is None else {key: before}
            raise
        finally:
            self._changed = {}
        self.revision, self._checksums = revision, checksums

    def _write(self, revision: int) -> dict[tuple[str, Key], int]:
        run, checksums, names = self._sql.execute, dict(self._checksums), list(self._changed)
        stored = run("SELECT value FROM records WHERE kind = 'seal'").fetchall() if self._version() == VERSION else []
        if stored != [(_seal(self.revision, checksums),)] * bool(checksums):
            raise SaveError("This game has moved on in another copy of Duelhall. Here it is as it now stands.")
        if not stored:
            for (table,) in run("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
                run(f'DROP TABLE "{table}"')
            run(_TABLE)
            run(f"PRAGMA user_version = {VERSION}")
            names = [(kind, key) for kind, records in self._records.items() for key in records]
        for kind, key in names:
            if (value := self._records[kind].get(key)) is None:
                run("DELETE FROM records WHERE kind = ? AND key = ?", (kind, key))
                checksums.pop((kind, key), None)
            else:
                checksums[kind, key] = self._store(kind, key, value)
        self._store(*_SEAL, _seal(revision, checksums))
        return checksums

    def _store(self, kind: str, key: Key, value: bytes) -> int:
        checksum = _checksum(kind, key, value)
        self._sql.execute("REPLACE INTO records VALUES (?, ?, ?, ?)", (kind, key, value, checksum))
        return checksum

    def _version(self) -> int:
        return int(self._sql.execute("PRAGMA user_version").fetchone()[0])

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with self._sql:
            self._sql.execute(begin)
            yield


def _checksum(kind: str, key: Key, value: bytes) -> int:
    return zlib.crc32(value, zlib.crc32(f"{kind}/{key!r}".encode()))


def _seal(revision: int, checksums: dict[tuple[str, Key], int]) -> bytes:
    """It shows up a record that is missing, or is an older one."""
    return f"{revision} {len(checksums)} {sum(checksums.values())}".encode()
