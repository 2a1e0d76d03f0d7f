"""What the folders of saved games have in common: setting damage aside, and what to tell the host."""

import logging
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

_log = logging.getLogger(__name__)

_BESIDE = ("-wal", "-shm", "-journal")
"""SQLite keeps these next to a file, under its name."""
_ROOM_FOR_A_MOVE = 64 * 1024


def set_aside(path: Path) -> None:
    """Whole, so that someone could still mend it. Where it cannot be moved, it stays."""
    aside = path.with_suffix(".damaged")
    for ending in ("", *_BESIDE):
        try:
            path.with_name(path.name + ending).replace(aside.with_name(aside.name + ending))
        except OSError:
            if not ending:
                return
    _log.warning("The saved game %s is damaged, and has been set aside as %s.", path, aside)


def whereabouts(path: Path) -> str | None:
    """What to say of a file that has been set aside."""
    aside = path.with_suffix(".damaged")
    return f"This saved game is damaged. It has been set aside as {aside}." if aside.is_file() else None


def remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    for ending in _BESIDE:
        with suppress(OSError):
            path.with_name(path.name + ending).unlink()


def notices(home: Path) -> list[str]:
    """What the host should know of the data folder before they play."""
    found = [
        f"A damaged file has been set aside as {path}. Move or delete it to end this notice."
        for path in sorted(home.glob("*/*.damaged"))
    ]
    try:
        home.mkdir(parents=True, exist_ok=True)
        with TemporaryFile(dir=home) as probe:
            probe.write(bytes(_ROOM_FOR_A_MOVE))
    except OSError as error:
        trouble = f"Nothing can be saved in {home}: {error.strerror}."
        found.insert(0, f"{trouble} What is there is safe, but games cannot be played until that is mended.")
    return found
