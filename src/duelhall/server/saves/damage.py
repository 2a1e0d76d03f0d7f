"""Setting a damaged file aside, and what to tell the host of the data folder."""

import logging
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

_log = logging.getLogger(__name__)

LOGS = ("-wal", "-journal")
BESIDE = (*LOGS, "-shm")
"""SQLite keeps these next to a file, under its name."""
_ROOM_FOR_A_MOVE = 64 * 1024


def set_aside(path: Path) -> None:
    """Whole, so that someone could still mend it. Where it cannot be moved, it stays."""
    aside = path.with_suffix(".damaged")
    # An earlier one of this name may be the better of the two.
    spare = next(it for number in count(1) if not (it := path.with_suffix(f".{number}.damaged")).exists())
    if (not aside.exists() or _move(aside, spare)) and _move(path, aside):
        _log.warning("%s is damaged, and has been set aside as %s.", path, aside)


def _move(path: Path, to: Path) -> bool:
    try:
        path.replace(to)
    except OSError:
        return False
    for ending in BESIDE:
        with suppress(OSError):
            path.with_name(path.name + ending).replace(to.with_name(to.name + ending))
    return True


def whereabouts(path: Path) -> Path | None:
    """Of a file that has been set aside."""
    aside = path.with_suffix(".damaged")
    return aside if aside.is_file() else None


def remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    for ending in BESIDE:
        with suppress(OSError):
            path.with_name(path.name + ending).unlink()


def set_aside_already(home: Path) -> list[str]:
    return [
        f"A damaged file has been set aside as {path}. Move or delete it to end this notice."
        for path in sorted(home.glob("*/*.damaged"))
    ]


def notices(home: Path) -> list[str]:
    """What the host should know of the data folder before they play."""
    found = set_aside_already(home)
    if trouble := cannot_save(home):
        found.insert(0, f"{trouble} What is there is safe, but games cannot be played until that is mended.")
    return found


def cannot_save(home: Path) -> str | None:
    try:
        home.mkdir(parents=True, exist_ok=True)
        with TemporaryFile(dir=home) as probe:
            probe.write(bytes(_ROOM_FOR_A_MOVE))
    except OSError as error:
        return f"Nothing can be saved in {home}: {error.strerror}."
    return None
