"""A fixed share of the recorded duels, replayed by their own checker."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.shared import SHARED, needs_shared

ROOT = Path(__file__).resolve().parents[2]
REFERENCE = SHARED / "reference"


@needs_shared
@pytest.mark.parametrize(
    ("files", "every", "least_verified", "most_wrong"),
    [
        pytest.param(["cards/00.jsonl.xz"], 1, 360, 0, id="cards"),
        pytest.param(["mixed.jsonl.xz"], 8, 298, 2, id="mixed"),
        pytest.param(["scry.jsonl.xz"], 8, 75, 0, id="scry"),
    ],
)
def test_no_duel_stops_passing(files, every, least_verified, most_wrong):
    command = [sys.executable, REFERENCE / "check.py", *(REFERENCE / name for name in files), "--every", str(every)]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    counts = re.search(r"(\d+) verified, (\d+) wrong", run.stdout)
    assert counts, run.stderr
    assert int(counts[2]) <= most_wrong, run.stdout
    assert int(counts[1]) >= least_verified
