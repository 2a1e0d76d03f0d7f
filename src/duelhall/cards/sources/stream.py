"""JSON too large to hold in memory, gzipped or not, a record at a time."""

import codecs
import gzip
import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from typing import IO, Any, cast

import ijson

from duelhall.errors import DuelhallError

MOST_BYTES = 500_000_000
"""Packed or unpacked. YAML Yugi's whole file is about 109 MB."""
MOST_RECORD_BYTES = 2_000_000
DEEPEST = 32

_CHUNK = 16_384
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(_STEPS))


class _Nesting:
    """Counts brackets outside strings, ahead of the parser, whose memory grows as the square of the depth."""

    def __init__(self) -> None:
        self._depth, self._in_string, self._escape = 0, False, b""

    def deepest_in(self, chunk: bytes) -> int:
        chunk = (self._escape + chunk).replace(b"\\\\", b"").replace(b'\\"', b"")
        parts = chunk.split(b'"')
        brackets = b"".join(parts[self._in_string :: 2]).translate(None, _ALL_BUT_BRACKETS)
        depths = list(accumulate(map(_STEPS.__getitem__, brackets), initial=self._depth))
        self._depth, self._escape = depths[-1], b"\\" * chunk.endswith(b"\\")
        self._in_string ^= len(parts) % 2 == 0
        return max(depths)


class JsonStream:
    """One pass over a file. The parser pulls its bytes through `read`, which holds it to the limits."""

    def __init__(self, packed: IO[bytes], size: int, label: str, progress: Callable[[float], None] | None) -> None:
        self._packed, self._size, self._label, self._progress = packed, size, label, progress
        self._unpacked = cast(IO[bytes], gzip.GzipFile(fileobj=packed)) if packed.read(2) == b"\x1f\x8b" else packed
        packed.seek(0)
        encoding = json.detect_encoding(self._unpacked.read(4))
        self._unpacked.seek(0)
        self._text = codecs.getreader(encoding)(self._unpacked)
        self._nesting = _Nesting()
        self._in_record = self._percent = 0
        self._room = MOST_RECORD_BYTES

    def check_size(self) -> None:
        """Unpacking alone is far quicker than parsing, so a file that is too large or cut off is refused first."""
        if self._unpacked.seek(MOST_BYTES) == MOST_BYTES and self._unpacked.read(1):
            raise DuelhallError(f"{self._label} unpacks to more than {MOST_BYTES // 10**6} MB, which is the limit.")
        self._unpacked.seek(0)

    def read(self, size: int) -> bytes:
        chunk = self._text.read(size).encode() if size else b""
        self._in_record += len(chunk)
        if self._in_record > self._room:
            raise DuelhallError(f"{self._label} holds a record far too large to be a card.")
        if self._nesting.deepest_in(chunk) > DEEPEST:
            raise DuelhallError(f"{self._label} is too deeply nested to hold cards: the limit is {DEEPEST} levels.")
        if self._progress and (percent := 100 * self._packed.tell() // max(self._size, 1)) > self._percent:
            self._percent = percent
            self._progress(percent / 100)
        return chunk

    def events(self) -> Iterator[tuple[str, str, Any]]:
        """The path, kind and value of each token, as far as one record may reach."""
        return cast(Iterator[tuple[str, str, Any]], ijson.parse(self, buf_size=_CHUNK, use_float=True))

    def items(self, prefix: str) -> Iterator[Any]:
        return self._each(ijson.items(self, prefix, buf_size=_CHUNK, use_float=True))

    def pairs(self) -> Iterator[tuple[str, Any]]:
        return self._each(ijson.kvitems(self, "", buf_size=_CHUNK, use_float=True))

    def beside_the_records(self, key: str) -> Any:
        """Only for a file whose records have been read, which showed that nothing beside them is large."""
        self._room = 2 * MOST_BYTES
        return next(self.items(key), None)

    def _each(self, parsed: Iterator[Any]) -> Iterator[Any]:
        for value in parsed:
            self._in_record = 0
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
