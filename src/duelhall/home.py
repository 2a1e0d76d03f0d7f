"""Where the user's data lives."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """`DUELHALL_HOME`, or the platform's data folder. It may not exist yet."""
    chosen = os.environ.get("DUELHALL_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("duelhall", appauthor=False)
