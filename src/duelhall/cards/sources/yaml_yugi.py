"""YAML Yugi's JSON: the source of the text that the compiler is verified against."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from duelhall.cards import passcodes
from duelhall.cards.archetypes import Archetypes
from duelhall.cards.card import Arrow, Card, with_flip_from_text
from duelhall.cards.record import Record
from duelhall.cards.sources import printed
from duelhall.cards.sources.stream import open_json
from duelhall.errors import DuelhallError

_ARROWS: dict[str, Arrow] = {
    "↖": "top-left", "⬆": "top", "↗": "top-right", "⬅": "left",
    "➡": "right", "↙": "bottom-left", "⬇": "bottom", "↘": "bottom-right",
}  # fmt: skip
_RUBY = re.compile(r"<ruby>([^<]*)<rt>([^<]*)</rt></ruby>")
"""Japanese characters, and how they are read aloud. Players write a name either way."""
_SENSE = re.compile(r" \((archetype|series)\)$")
"""How a wiki tells a series from the card of the same name."""


class _Name(BaseModel):
    model_config = ConfigDict(extra="allow")

    en: printed.Name


class _Text(BaseModel):
    en: printed.Text | None = None


class _Entry(BaseModel):
    name: _Name
    text: _Text
    card_type: Literal["Monster", "Spell", "Trap"]
    password: printed.Passcode | None = None
    fake_password: printed.Passcode | list[printed.Passcode] | None = None
    konami_id: object = None
    yugipedia_page_id: object = None
    limit_regulation: dict[str, object] | None = None
    series: list[printed.Word] | None = None
    property: str | None = None
    monster_type_line: printed.Word | None = None
    attribute: printed.AnyAttribute | None = None
    atk: printed.Stat | Literal["?"] | None = None
    defense: printed.Stat | Literal["?"] | None = Field(None, alias="def")
    level: printed.Size | None = None
    rank: printed.Size | None = None
    link_arrows: list[str] | None = None
    pendulum_scale: printed.Size | None = None
    pendulum_effect: _Text | None = None


def read_cards(path: Path) -> Iterator[Card]:
    """Every card of a file, gzipped or not, under the passcode that the file gives it."""
    with open_json(path, path.name) as stream:
        for number, raw in enumerate(stream.items("item"), 1):
            try:
                yield read_record(raw).card
            except ValueError as error:
                raise DuelhallError(f"{path.name}, card {number}: {printed.why_unreadable(error)}.") from error


def read_record(raw: object) -> Record:
    """Raises ValueError if it is not a card."""
    entry = _Entry.model_validate(raw)
    fakes = entry.fake_password if isinstance(entry.fake_password, list) else [entry.fake_password]
    passcode, *aliases = [number for number in (entry.password, *fakes) if number] or [
        passcodes.stand_in(entry.name.en)
    ]
    card = Card(
        passcode,
        entry.name.en,
        printed.kinds_among([entry.card_type, entry.property or "normal"]),
        printed.clean(entry.text.en),
        copies_allowed=printed.copies_allowed((entry.limit_regulation or {}).get("tcg")),
        konami_id=printed.serial(entry.konami_id),
        archetypes=Archetypes.listing(entry.name.en, (_SENSE.sub("", it) for it in entry.series or ())),
    )
    page = printed.serial(entry.yugipedia_page_id)
    record = Record(card, "YAML Yugi", tuple(aliases), other_names=_translations(entry.name), page=page)
    if entry.card_type != "Monster":
        return record
    card = _monster(card, entry)
    kinds_known = not card.kinds.isdisjoint({"normal", "effect"})
    if not kinds_known and _seems_to_have_an_effect(card):
        card = replace(card, kinds=card.kinds | {"effect"})
    return replace(record, card=with_flip_from_text(card), kinds_known=kinds_known)


def _translations(name: _Name) -> frozenset[str]:
    given = [it for it in (name.model_extra or {}).values() if isinstance(it, str)]
    read_both_ways = (_RUBY.sub(part, it) for it in given if "<ruby>" in it for part in (r"\1", r"\2"))
    return printed.other_names([*(it for it in given if "<ruby>" not in it), *read_both_ways]) - {name.en}


def _monster(card: Card, entry: _Entry) -> Card:
    if not entry.monster_type_line:
        raise ValueError("a monster with no monster_type_line")
    monster_type, *words = entry.monster_type_line.split("/")
    arrows = frozenset(arrow for sign, arrow in _ARROWS.items() if sign in "".join(entry.link_arrows or ()))
    return replace(
        card,
        kinds=printed.kinds_among(["monster", *words]),
        attribute=entry.attribute,
        monster_type=monster_type.strip(),
        size=entry.level or entry.rank or len(arrows),
        atk=None if entry.atk == "?" else entry.atk,
        defense=None if entry.defense == "?" else entry.defense,
        scale=entry.pendulum_scale,
        pendulum_text=printed.clean(entry.pendulum_effect.en if entry.pendulum_effect else None),
        arrows=arrows,
    )


def _seems_to_have_an_effect(card: Card) -> bool:
    if card.in_extra_deck:
        return printed.says_more_than_materials(card.text)
    # The safe guess: flavour taken for an effect makes a card assisted, but an effect taken for flavour is lost.
    return "ritual" not in card.kinds
