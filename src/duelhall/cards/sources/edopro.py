"""EDOPro's `.cdb` databases."""

import re
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from duelhall.cards import passcodes
from duelhall.cards.card import ATTRIBUTES, Arrow, Card, Kind, with_flip_from_text
from duelhall.cards.record import Batch, Record
from duelhall.cards.sources import printed, set_codes
from duelhall.cards.sources.gathering import Gathering
from duelhall.cards.sources.stream import MOST_RECORD_BYTES
from duelhall.cards.store import sqlite_address
from duelhall.errors import DuelhallError

T = TypeVar("T")

_KINDS: dict[int, Kind] = {
    0x1: "monster", 0x2: "spell", 0x4: "trap", 0x10: "normal", 0x20: "effect", 0x40: "fusion", 0x80: "ritual",
    0x200: "spirit", 0x400: "union", 0x800: "gemini", 0x1000: "tuner", 0x2000: "synchro", 0x4000: "token",
    0x10000: "quick-play", 0x20000: "continuous", 0x40000: "equip", 0x80000: "field", 0x100000: "counter",
    0x200000: "flip", 0x400000: "toon", 0x800000: "xyz", 0x1000000: "pendulum", 0x4000000: "link",
}  # fmt: skip
_SPELL_AND_TRAP_KINDS: frozenset[Kind] = frozenset({"quick-play", "continuous", "equip", "field", "counter", "ritual"})
_ATTRIBUTES = {1 << bit: attribute for bit, attribute in enumerate(ATTRIBUTES)}
_TYPES = {1 << bit: name for bit, name in enumerate((
    "Warrior", "Spellcaster", "Fairy", "Fiend", "Zombie", "Machine", "Aqua", "Pyro", "Rock", "Winged Beast", "Plant",
    "Insect", "Thunder", "Dragon", "Beast", "Beast-Warrior", "Dinosaur", "Fish", "Sea Serpent", "Reptile", "Psychic",
    "Divine-Beast", "Creator God", "Wyrm", "Cyberse", "Illusion",
))}  # fmt: skip
_ARROWS: dict[int, Arrow] = {
    1: "bottom-left", 2: "bottom", 4: "bottom-right", 8: "left", 32: "right",
    64: "top-left", 128: "top", 256: "top-right",
}  # fmt: skip
_UNOFFICIAL = 0x4 | 0x8 | 0x10 | 0x20 | 0x40 | 0x200
"""Anime, illegal, video game, custom, Speed and Rush."""
_OLD_TEXT = re.compile(r"\((GOAT|Pre-Errata)\)$", re.IGNORECASE)
_COLUMNS = "id, ot, alias, setcode, type, atk, def AS defense, level, race, attribute, name, desc"


class _Row(BaseModel):
    id: printed.Passcode
    ot: int
    alias: printed.Passcode
    setcode: int | None
    type: int
    atk: printed.Stat
    defense: printed.Stat
    level: int
    race: int
    attribute: int
    name: printed.Name
    desc: printed.Text | None


def read_database(path: Path, label: str, progress: Callable[[float], None]) -> Batch:
    gathering = Gathering(label)
    batch = gathering.batch
    codes: dict[int, int] = {}
    try:
        with closing(sqlite3.connect(sqlite_address(path, "ro"), uri=True)) as database:
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MOST_RECORD_BYTES)
            database.row_factory = sqlite3.Row
            total = max(_count(database, "datas"), _count(database, "texts"))
            gathering.expect(total)
            names = dict(database.execute("SELECT id, substr(name, 1, ?) FROM texts", [printed.LONGEST_NAME]))
            for number, raw in enumerate(database.execute(f"SELECT {_COLUMNS} FROM datas LEFT JOIN texts USING (id)")):
                gathering.expect(number + 1)
                if number % 500 == 0:
                    progress(min(number / total, 1))
                try:
                    row = _Row.model_validate(dict(raw))
                    if _is_another_printing(row, names.get(row.alias)):
                        batch.aliases[row.id] = row.alias
                    else:
                        gathering.add(Record(_card(row), "EDOPro", official=not row.ot & _UNOFFICIAL))
                        # That a homemade card has no code may only mean that nobody gave it one.
                        if row.setcode or not row.ot & _UNOFFICIAL:
                            codes[row.id] = row.setcode or 0
                except ValueError as error:
                    batch.unreadable.append(f"card {str(raw['id'])[:20]} ({printed.why_unreadable(error)})")
    except sqlite3.DataError as error:
        raise DuelhallError(f"{label} holds a record far too large to be a card.") from error
    except (sqlite3.Error, UnicodeError) as error:
        raise DuelhallError(f"{label} is damaged, or is not an EDOPro card database ({str(error)[:100]}).") from error
    batch.archetypes = set_codes.archetypes_of([record.card for record in batch.records], codes)
    return batch


def _count(database: sqlite3.Connection, table: str) -> int:
    # A view is a program, which need never end. A real table has pages of its own.
    if not database.execute("SELECT 1 FROM sqlite_master WHERE lower(name) = ? AND rootpage > 0", [table]).fetchone():
        raise sqlite3.DatabaseError(f"it has no table {table}")
    return int(database.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


def _is_another_printing(row: _Row, aliased_name: str | None) -> bool:
    """`alias` also marks anime versions, and different cards that take another's name, as Harpie Lady 1 does."""
    if not row.alias:
        return False
    second_passcode = row.name == aliased_name and passcodes.is_printed(row.id) and not row.ot & _UNOFFICIAL
    return abs(row.id - row.alias) < 10 or second_passcode or bool(_OLD_TEXT.search(row.name))


def _card(row: _Row) -> Card:
    kinds = frozenset(_set_in(row.type, _KINDS))
    text = printed.clean(row.desc)
    if kinds & {"spell", "trap"}:
        # A Trap Monster's row also holds the stats of the monster that it becomes, which are not printed facts.
        plain: frozenset[Kind] = frozenset({"normal"})
        return Card(row.id, row.name, kinds & {"spell", "trap"} | (kinds & _SPELL_AND_TRAP_KINDS or plain), text)
    if "monster" not in kinds:
        raise ValueError("neither monster, Spell nor Trap")
    card = Card(
        row.id,
        row.name,
        kinds,
        text,
        attribute=next(iter(_set_in(row.attribute, _ATTRIBUTES)), None),
        monster_type=next(iter(_set_in(row.race, _TYPES)), None),
        size=row.level & 0xFF,
        atk=row.atk if row.atk >= 0 else None,
        defense=row.defense if row.defense >= 0 else None,
    )
    if "link" in kinds:
        card = replace(card, defense=None, arrows=frozenset(_set_in(row.defense, _ARROWS)))
    if "pendulum" in kinds:
        pendulum_text, text = printed.split_pendulum(text)
        card = replace(card, text=text, pendulum_text=pendulum_text, scale=row.level >> 24 & 0xFF)
    return with_flip_from_text(card)


def _set_in(bits: int, meanings: dict[int, T]) -> list[T]:
    return [meaning for bit, meaning in meanings.items() if bits & bit]
