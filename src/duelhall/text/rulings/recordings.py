"""Cards whose text we read, but which differ from their recorded duels."""

import csv
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from duelhall.cards.card import Card
from duelhall.effects.actions import SummonAsMonster
from duelhall.effects.script import Effect
from duelhall.effects.terms import kinds_in


class Ruling(NamedTuple):
    reason: str
    text_stands: bool
    """The recording contradicts the card's plain text, so what we read from that text is kept."""


_TRAP_MONSTER = Ruling("The recorded duels give every Trap Monster 0 ATK, 0 DEF and Level 1, against its text.", True)


def ruling_on(card: Card, effects: Sequence[Effect]) -> Ruling | None:
    if any(SummonAsMonster in kinds_in(effect) for effect in effects):
        return _TRAP_MONSTER
    return by_passcode().get(card.passcode)


@cache
def by_passcode() -> dict[int, Ruling]:
    lines = files(__package__).joinpath("rulings.tsv").read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    return {int(row["passcode"]): Ruling(row["reason"], row["effects"] == "kept") for row in rows}
