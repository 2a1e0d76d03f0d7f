"""Which saves were last seen finished, so that the first page need not open them all again."""

from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from duelhall.cards.atomic import write_atomically

Stamp = tuple[int, int]

_STAMPS = TypeAdapter(dict[str, Stamp])


def stamp(save: Path) -> Stamp | None:
    """It changes whenever the save does. None while some of the save is still in its write-ahead log."""
    with suppress(OSError):
        if not save.with_name(f"{save.name}-wal").exists():
            return (status := save.stat()).st_mtime_ns, status.st_size
    return None


class Finished:
    """Only a cache: if its file is lost, damaged or cannot be written, the saves are read instead."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "finished.cache"

    def read(self) -> dict[str, Stamp]:
        with suppress(OSError, ValueError):
            return _STAMPS.validate_json(self._path.read_bytes())
        return {}

    def write(self, stamps: dict[str, Stamp]) -> None:
        with suppress(OSError):
            write_atomically(self._path, _STAMPS.dump_json(stamps))
