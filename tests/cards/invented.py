"""Invented cards, as each source would write them."""

import json
import sqlite3
from contextlib import closing


def yugi(passcode, name, line="Warrior / Normal", text="A tale.", **more):
    """A YAML Yugi record. A `line` such as "Normal Spell" makes a Spell or Trap."""
    record = {"password": passcode, "name": {"en": name}, "text": {"en": text}}
    if line.endswith(("Spell", "Trap")):
        kind, card_type = line.split()
        return record | {"card_type": card_type, "property": kind} | more
    stats = {"attribute": "EARTH", "level": 4, "atk": 1000, "def": 900}
    return record | {"card_type": "Monster", "monster_type_line": line} | stats | more


def prodeck(passcode, name, type="Normal Monster", desc="A tale.", images=(), **more):
    record = {"id": passcode, "name": name, "type": type, "desc": desc, "race": "Warrior"}
    stats = {"attribute": "EARTH", "level": 4, "atk": 1000, "def": 900} if "Monster" in type else {}
    return record | stats | {"card_images": [{"id": number} for number in (passcode, *images)]} | more


def write_json(path, value):
    path.write_text(json.dumps(value))
    return path


def write_cdb(path, *rows):
    plain = {"ot": 3, "alias": 0, "type": 0x11, "atk": 1000, "def": 900, "level": 4, "race": 1, "attribute": 1}
    columns = "id, ot, alias, setcode, type, atk, def, level, race, attribute"
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(f"CREATE TABLE datas ({columns})")
        database.execute("CREATE TABLE texts (id, name, desc)")
        for row in rows:
            row = plain | {"desc": "A tale.", "setcode": 0} | row
            database.execute(f"INSERT INTO datas VALUES (:{columns.replace(' ', ' :')})", row)
            database.execute("INSERT INTO texts VALUES (:id, :name, :desc)", row)
    return path


CARDS = [
    yugi(11110000, "Moss Knight"),
    yugi(22220000, "Orla, the Tide Warden", "Aqua / Effect", "Does a thing."),
    yugi(3330000, "Tinker's Gift - Spark", "Normal Spell", limit_regulation={"tcg": "Limited"}),
    yugi(44440000, "9 Lantern Eels"),
    yugi(55550000, "Reed Piper"),
    yugi(55560111, "Reed Piper 2"),
    yugi(66660000, "Gale Colossus", "Rock / Fusion", "2 Rock monsters"),
    yugi(77770000, "Paper Kite #1"),
    yugi(88880000, "Seed Scatter", "Quick-Play Spell", "Makes a Token."),
    yugi(12340000, "Kumo"),
    yugi(43210000, "Ku-Mo"),
    yugi(56780000, 'Café Sign "Open" & Shut', "Counter Trap"),
]
