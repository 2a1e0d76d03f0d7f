"""Cards whose text we read, but which are known not to play as it says. They are left to their player."""

import csv
from functools import cache
from importlib.resources import files


@cache
def reasons() -> dict[int, str]:
    """By passcode."""
    lines = files(__package__).joinpath("rulings.tsv").read_text(encoding="utf-8").splitlines()
    return {
        int(row["passcode"]): row["reason"] for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    }
