"""Printed cards' scripts, kept from one run to the next.

A script is found by all of its card's facts, in a file named for the compiler's own source, so none can be stale. If
the file is lost, damaged, busy or cannot be written, the card is compiled instead.
"""

import io
import json
import os
import pickle
import sqlite3
import sys
import threading
import weakref
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import astuple, is_dataclass
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

from duelhall.cache import cache_folder
from duelhall.cards.card import Card
from duelhall.effects.script import Script

SOURCES = ("text", "effects", "cards")
"""The compiler, and all that it is built on."""

_WAIT_SECONDS = 0.1
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def fingerprint(package: Path) -> str:
    digest = blake2b(sys.version.encode(), digest_size=12)
    for source in SOURCES:
        # Not `rglob`, which would take twice as long, at every start.
        for folder, within, names in os.walk(package / source):
            within[:] = sorted(set(within) - {"__pycache__"})
            for path in (f"{folder}/{name}" for name in sorted(names)):
                with io.FileIO(path) as file:
                    digest.update(os.fsencode(path.removeprefix(str(package))) + b"\0" + file.readall())
    return digest.hexdigest()


# At once: the source may be replaced while a server runs.
_FINGERPRINT = fingerprint(Path(__file__).parents[1])


def script_of(card: Card, compiled: Callable[[Card], Script]) -> Script:
    # What players write is private, and changes at every key.
    if (folder := cache_folder()) is None or card.origin != "printed":
        return compiled(card)
    kept = _file(folder / f"scripts-{_FINGERPRINT}.sqlite")
    key = blake2b(json.dumps(astuple(card), default=sorted).encode(), digest_size=16).digest()
    for (stored,) in kept.do("SELECT script FROM scripts WHERE card = ?", key):
        with suppress(zlib.error, pickle.UnpicklingError, TypeError):
            if isinstance(found := _Terms(io.BytesIO(zlib.decompress(stored))).load(), Script) and found.card == card:
                return found
    script = compiled(card)
    kept.do("REPLACE INTO scripts VALUES (?, ?)", key, zlib.compress(pickle.dumps(script)))
    return script


class _Terms(pickle.Unpickler):
    """Makes plain data, and can call nothing else."""

    def find_class(self, module: str, name: str) -> Any:
        if module.startswith(("duelhall.effects.", "duelhall.cards.")) and name.isidentifier():
            found = getattr(sys.modules.get(module), name, None)
            if is_dataclass(found):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is no term")


class _File:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        self._connection: sqlite3.Connection | None = None

    def do(self, statement: str, *values: bytes) -> list[Any]:
        with self._lock, suppress(OSError):
            try:
                return (self._connection or self._open()).execute(statement, values).fetchall()
            except sqlite3.Error as error:
                if self._connection:
                    self._connection.close()
                self._connection = None
                if getattr(error, "sqlite_errorcode", None) in _DAMAGE:
                    self._clear()
        return []

    def _open(self) -> sqlite3.Connection:
        if not self._path.exists():
            # A command that only reads makes no data folder.
            self._path.parent.mkdir(exist_ok=True)
            self._clear(but=self._path.name)
        self._connection = sqlite3.connect(self._path, _WAIT_SECONDS, isolation_level=None, check_same_thread=False)
        weakref.finalize(self, self._connection.close)
        self._connection.executescript(
            "PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL;"
            "CREATE TABLE IF NOT EXISTS scripts (card BLOB PRIMARY KEY, script BLOB)"
        )
        return self._connection

    def _clear(self, but: str | None = None) -> None:
        """Other compilers' files go too."""
        for path in self._path.parent.glob("scripts-*"):
            if not (but and path.name.startswith(but)):
                with suppress(OSError):
                    path.unlink()


_file = lru_cache(maxsize=1)(_File)
