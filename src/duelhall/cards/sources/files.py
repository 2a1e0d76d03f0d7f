"""Telling one card database from another by what it holds, whatever its file is called."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from duelhall.cards.record import Batch
from duelhall.cards.sources import edopro, printed, yaml_yugi, ygoprodeck
from duelhall.cards.sources.gathering import Gathering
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
        stream.check_size()
        where = _where_records_are(stream.events(), label)
    with open_json(path, label, progress) as stream:
        batch = _batch(stream.pairs() if where is None else stream.items(where), label)
    if where == "data.item":
        batch.missing = _on_other_pages(path, label, len(batch.records))
    return batch


def _where_records_are(events: Iterator[tuple[str, str, Any]], label: str) -> str | None:
    """Their path in the file, or None for an object of aliases."""
    if next(events)[1] == "start_array":
        return "item"
    for key in (value for path, kind, value in events if kind == "map_key" and not path):
        if key.strip().isdigit():
            return None
        if key == "error":
            raise DuelhallError(f"{label} holds an error from YGOPRODeck, and no cards: {str(next(events)[2])[:200]}")
        # A reply from YGOPRODeck, and EDOPro's table of renumbered cards.
        if key in ("data", "mappings"):
            return f"{key}.item"
    # One card by itself.
    return ""


def _on_other_pages(path: Path, label: str, read: int) -> int:
    with open_json(path, label) as stream:
        match stream.beside_the_records("meta"):
            case {"total_rows": int(total), "current_rows": int(current)}:
                return max(total - current, 0)
            case {"total_rows": int(total)}:
                return max(total - read, 0)
    return 0


def _batch(items: Iterable[Any], label: str) -> Batch:
    gathering = Gathering(label)
    for number, item in enumerate(items, 1):
        gathering.expect(number)
        try:
            if isinstance(item, list | tuple):
                other, main = _ALIAS.validate_python(item)
                gathering.batch.aliases[other] = main
                continue
            source = yaml_yugi if isinstance(item, dict) and "card_type" in item else ygoprodeck
            if record := source.read_record(item):
                gathering.add(record)
        except ValueError as error:
            gathering.batch.unreadable.append(f"record {number}{_its_name(item)} ({printed.why_unreadable(error)})")
    return gathering.batch


def _its_name(item: Any) -> str:
    name = item.get("name") if isinstance(item, dict) else None
    name = name.get("en") if isinstance(name, dict) else name
    return f", {printed.clean_name(name[:80])}" if isinstance(name, str) else ""
