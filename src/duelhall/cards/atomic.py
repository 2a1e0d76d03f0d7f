"""Writing a file so that a crash leaves the old one or the new one, never half of either."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

_WAITS = (0.01, 0.05, 0.2, 0.5)


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    """A private file can be read by this user alone."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}.part")
    try:
        draft.touch(0o600 if private else 0o666)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        put_in_place(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def put_in_place(draft: Path, path: Path) -> None:
    """Renames a finished, closed file over another, so that the new name outlasts a power cut."""
    for wait in _WAITS:
        try:
            draft.replace(path)
            break
        except PermissionError:
            # Windows refuses while anyone has either file open, as a reader or a virus scanner may for a moment.
            time.sleep(wait)
    else:
        draft.replace(path)
    # Windows cannot open a folder, and some file systems cannot sync one.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, that leaves it in the drive's cache. Some file systems can do no better.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
