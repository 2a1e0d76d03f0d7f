"""The folder of other people's data that sits beside the project: the card corpus, real decks, recorded duels."""

import os

import pytest

from tools.corpus import SHARED

needs_shared = pytest.mark.skipif(
    not SHARED.is_dir() and not os.environ.get("CI"),
    reason=f"reads card text and samples that the project may not carry, and {SHARED} is absent",
)
