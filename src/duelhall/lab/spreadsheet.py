"""A study's games as CSV, a row for each."""

import csv
from typing import TextIO

from duelhall.lab.study import Round, Study

ENCODING = "utf-8-sig"
"""Without the mark, Excel garbles every name that is not ASCII."""

_COLUMNS = ("variant", "deck", "horde", "bot", "game", "seed", "end", "turns", "reason", "shields_left")


class Spreadsheet:
    def __init__(self, file: TextIO, study: Study) -> None:
        # Quoted, since some spreadsheets would split a name at a semicolon.
        self._writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        self._writer.writerow(_COLUMNS)
        self._played = [
            (label, it.team_name, it.horde.name, it.bot) for label, it in zip(study.labels, study.matches, strict=True)
        ]
        self._number = 0

    def add(self, results: Round) -> None:
        for played, it in zip(self._played, results, strict=True):
            row: tuple[str | int, ...] = (*played, self._number, it.seed, it.end, it.turns, it.cause, it.shields)
            self._writer.writerow(map(_cell, row))
        self._number += 1


def _cell(value: str | int) -> str | int:
    """Text that starts with anything but a letter could be taken for a formula, a number or a date."""
    return f"'{value}" if isinstance(value, str) and value and not value[0].isalpha() else value
