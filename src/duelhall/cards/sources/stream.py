"""JSON too large to hold in memory, gzipped or not, a record at a time."""

import codecs
import gzip
import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, cast

import ijson

from duelhall.errors import DuelhallError

MOST_BYTES = 500_000_000
"""Packed or unpacked. YAML Yugi's whole file is about 109 MB."""
MOST_RECORD_BYTES = 2_000_000
DEEPEST = 200

_CHUNK = 4096
"""Small, so that runaway nesting is seen before the parser has spent much on it."""


class JsonStream:
    """One pass over a file. The parser pulls its bytes through `read`, which holds it to the limits."""

    def __init__(self, packed: IO[bytes], size: int, label: str, progress: Callable[[float], None] | None) -> None:
        self._packed, self._size, self._label, self._progress = packed, size, label, progress
        is_gzip = packed.read(2) == b"\x1f\x8b"
        packed.seek(0)
        unpacked = cast(IO[bytes], gzip.GzipFile(fileobj=packed)) if is_gzip else packed
        encoding = json.detect_encoding(unpacked.read(4))
        unpacked.seek(0)
        self._text = codecs.getreader(encoding)(unpacked)
        self._total = self._in_record = self._depth = self._percent = 0

    def read(self, size: int) -> bytes:
        chunk = self._text.read(size).encode() if size else b""
        self._total += len(chunk)
        self._in_record += len(chunk)
        self._depth += chunk.count(b"[") + chunk.count(b"{") - chunk.count(b"]") - chunk.count(b"}")
        if self._total > MOST_BYTES:
            raise DuelhallError(f"{self._label} unpacks to more than {MOST_BYTES // 10**6} MB, which is the limit.")
        if self._in_record > MOST_RECORD_BYTES or self._depth > DEEPEST:
            raise DuelhallError(f"{self._label} holds a record far too large or too deeply nested to be a card.")
        if self._progress and (percent := 100 * self._packed.tell() // max(self._size, 1)) > self._percent:
            self._percent = percent
            self._progress(percent / 100)
        return chunk

    def events(self) -> Iterator[tuple[str, Any]]:
        return self._each(ijson.basic_parse(self, buf_size=_CHUNK))

    def items(self, prefix: str) -> Iterator[Any]:
        return self._each(ijson.items(self, prefix, buf_size=_CHUNK, use_float=True))

    def pairs(self) -> Iterator[tuple[str, Any]]:
        return self._each(ijson.kvitems(self, "", buf_size=_CHUNK, use_float=True))

    def outer_keys(self) -> Iterator[str]:
        return (value for prefix, event, value in self._parse() if event == "map_key" and not prefix)

    def numbers_under(self, key: str) -> dict[str, int]:
        """The whole numbers of one object in the outermost one, without building anything else."""
        under = ((prefix.partition("."), value) for prefix, event, value in self._parse() if event == "number")
        return {name: value for (outer, _, name), value in under if outer == key and isinstance(value, int)}

    def _parse(self) -> Iterator[tuple[str, str, Any]]:
        for event in ijson.parse(self, buf_size=_CHUNK, use_float=True):
            self._in_record = 0
            if event[1] == "start_map":  # Stray brackets in card text must not add up over a long file.
                self._depth = event[0].count(".")
            yield event

    def _each(self, parsed: Iterator[Any]) -> Iterator[Any]:
        for value in parsed:
            self._in_record = self._depth = 0
            yield value


@contextmanager
def open_json(path: Path, label: str, progress: Callable[[float], None] | None = None) -> Iterator[JsonStream]:
    try:
        with path.open("rb") as packed:
            yield JsonStream(packed, path.stat().st_size, label, progress)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise DuelhallError(f"{label} is a gzip file that is cut off or damaged.") from error
    except UnicodeError as error:
        raise DuelhallError(f"{label} is not a card database: it is neither JSON in Unicode nor a .cdb.") from error
    except ijson.JSONError as error:
        cause = str(error).partition("\n")[0][:100]
        raise DuelhallError(f"{label} is cut off, or is not JSON ({cause}).") from error
