"""The folder of other people's data that sits beside the project: the card corpus, real decks, recorded duels."""

import os
from pathlib import Path

import pytest

SHARED = Path(os.environ.get("DUELHALL_SHARED", Path(__file__).resolve().parents[2] / "shared"))

needs_shared = pytest.mark.skipif(
    not SHARED.is_dir() and not os.environ.get("CI"),
    reason=f"reads card text and samples that the project may not carry, and {SHARED} is absent",
)
