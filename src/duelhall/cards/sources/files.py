"""Telling one card database from another by what it holds, whatever its file is called."""

from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from duelhall.cards.record import Batch
from duelhall.cards.sources import edopro, printed, yaml_yugi, ygoprodeck
from duelhall.cards.sources.stream import MOST_BYTES, open_json
from duelhall.errors import DuelhallError

_ALIAS = TypeAdapter(tuple[printed.Passcode, printed.Passcode])
_EXPECTED = "Duelhall reads YAML Yugi's JSON, a YGOPRODeck reply, an EDOPro .cdb or a table of aliases."


def read_file(path: Path, label: str, progress: Callable[[float], None]) -> Batch:
    """`label` is what messages call the file."""
    if path.stat().st_size > MOST_BYTES:
        raise DuelhallError(f"{label} is larger than {MOST_BYTES // 10**6} MB, which is the limit.")
    with path.open("rb") as file:
        start = file.read(16)
    if not start:
        raise DuelhallError(f"{label} is empty.")
    read = edopro.read_database if start == b"SQLite format 3\0" else _read_json
    batch = read(path, label, progress)
    if not batch.records and not batch.aliases:
        cause = f" The first fault is in {batch.unreadable[0]}." if batch.unreadable else ""
        raise DuelhallError(f"{label} holds no cards.{cause} {_EXPECTED}")
    return batch


def _read_json(path: Path, label: str, progress: Callable[[float], None]) -> Batch:
    with open_json(path, label) as stream:
        opening = list(islice(stream.events(), 3))
    is_list = opening[0][0] == "start_array"
    key = opening[1][1] if len(opening) > 1 and opening[1][0] == "map_key" else ""
    if key == "error":
        raise DuelhallError(f"{label} holds an error from YGOPRODeck, and no cards: {str(opening[2][1])[:200]}")
    with open_json(path, label, progress) as stream:
        if key.strip().isdigit():
            return _batch(stream.pairs(), label)
        if is_list:
            return _batch(stream.items("item"), label)
        with open_json(path, label) as again:
            # A reply keeps its cards under "data". Any other object may be one card by itself.
            is_reply = "data" in again.outer_keys()
        batch = _batch(stream.items("data.item" if is_reply else ""), label)
    if is_reply:
        batch.missing = _on_other_pages(path, label, len(batch.records))
    return batch


def _on_other_pages(path: Path, label: str, read: int) -> int:
    with open_json(path, label) as stream:
        paging = stream.numbers_under("meta")
    return max(paging.get("total_rows", 0) - paging.get("current_rows", read), 0)


def _batch(items: Iterable[Any], label: str) -> Batch:
    batch = Batch()
    for number, item in enumerate(items, 1):
        if number > printed.MOST_CARDS:
            raise DuelhallError(f"{label} holds more than {printed.MOST_CARDS:,} records, which is the limit.")
        try:
            if isinstance(item, list | tuple):
                other, main = _ALIAS.validate_python(item)
                batch.aliases[other] = main
                continue
            source = yaml_yugi if isinstance(item, dict) and "card_type" in item else ygoprodeck
            if record := source.read_record(item):
                batch.records.append(record)
        except ValueError as error:
            batch.unreadable.append(f"record {number}{_its_name(item)} ({printed.why_unreadable(error)})")
    return batch


def _its_name(item: Any) -> str:
    name = item.get("name") if isinstance(item, dict) else None
    name = name.get("en") if isinstance(name, dict) else name
    return f", {name[:80]}" if isinstance(name, str) else ""
