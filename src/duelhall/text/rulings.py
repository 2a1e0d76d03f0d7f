"""Cards whose text we read, but which differ from their recorded duels. They are assisted."""

import csv
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class Ruling(NamedTuple):
    reason: str
    text_stands: bool
    """The recording contradicts the card's plain text, so what we read from that text is kept."""


@cache
def by_passcode() -> dict[int, Ruling]:
    lines = files(__package__).joinpath("rulings.tsv").read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    return {int(row["passcode"]): Ruling(row["reason"], row["effects"] == "kept") for row in rows}
