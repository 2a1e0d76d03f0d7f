"""Cards whose text we read, but which differ from their recorded duels."""

import csv
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from duelhall.cards.card import Card


class Ruling(NamedTuple):
    reason: str
    text_stands: bool
    """The recording contradicts the card's plain text, so what we read from that text is kept."""


def ruling_on(card: Card, _effects: object) -> Ruling | None:
    return by_passcode().get(card.passcode)


@cache
def by_passcode() -> dict[int, Ruling]:
    lines = files(__package__).joinpath("rulings.tsv").read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    return {int(row["passcode"]): Ruling(row["reason"], row["effects"] == "kept") for row in rows}
