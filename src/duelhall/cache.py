"""Where to keep what can be worked out again. The command has such a folder; the library, and a check, have none.

It is named in the environment, so that every process that the command starts has it too.
"""

import os
from pathlib import Path

VARIABLE = "_DUELHALL_CACHE"


def cache_in(home: Path | None) -> None:
    os.environ[VARIABLE] = str(home.absolute() / "cache") if home else ""


def cache_folder() -> Path | None:
    return Path(folder) if (folder := os.environ.get(VARIABLE)) else None
