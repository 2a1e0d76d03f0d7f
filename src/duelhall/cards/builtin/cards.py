"""The pool: real cards' facts from facts.csv, with our wording of their effects from wording.toml."""

import csv
import tomllib
from functools import cache
from importlib.resources import files
from typing import cast

from duelhall.cards.archetypes import Archetypes
from duelhall.cards.card import Arrow, Attribute, Card, Kind


@cache
def pool() -> tuple[Card, ...]:
    wording = tomllib.loads(data_file("wording.toml"))
    rows = csv.DictReader(data_file("facts.csv").splitlines())
    return tuple(_card(row, wording.get(row["name"], "")) for row in rows)


def data_file(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _card(row: dict[str, str], text: str) -> Card:
    return Card(
        passcode=int(row["passcode"]),
        name=row["name"],
        kinds=frozenset(cast("list[Kind]", row["kinds"].split())),
        text=text,
        attribute=cast("Attribute | None", row["attribute"] or None),
        monster_type=row["type"] or None,
        size=int(row["size"] or 0),
        atk=int(row["atk"]) if row["atk"] else None,
        defense=int(row["def"]) if row["def"] else None,
        arrows=frozenset(cast("list[Arrow]", row["arrows"].split())),
        copies_allowed=int(row["allowed"]),
        archetypes=Archetypes(_parts(row["always"]), _parts(row["never"]), _parts(row["series"]), complete=True),
    )


def _parts(cell: str) -> tuple[str, ...]:
    return tuple(cell.split("|")) if cell else ()
