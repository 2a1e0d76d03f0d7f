"""The records of YGOPRODeck's API, version 7, as it has written them from 2020 on."""

import html
from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field

from duelhall.cards import passcodes
from duelhall.cards.card import EXTRA_DECK_KINDS, Arrow, Card, Kind, with_flip_from_text
from duelhall.cards.record import Record
from duelhall.cards.sources import printed

_ARTWORK_SPREAD = 20
"""Other artworks are numbered upwards from the printed passcode."""


class _Image(BaseModel):
    id: printed.Passcode


class _Entry(BaseModel):
    id: printed.Passcode
    name: printed.Name
    type: str
    desc: printed.Text
    race: printed.Word | None = None
    typeline: list[str] | None = None
    attribute: printed.AnyAttribute | None = None
    atk: printed.Stat | None = None
    defense: printed.Stat | None = Field(None, alias="def")
    level: printed.Size | None = None
    linkval: printed.Size | None = None
    linkmarkers: list[Annotated[Arrow, BeforeValidator(lambda marker: str(marker).lower())]] | None = None
    scale: printed.Size | None = None
    pend_desc: printed.Text | None = None
    monster_desc: printed.Text | None = None
    card_images: list[_Image] | None = None
    banlist_info: dict[str, object] | None = None
    misc_info: list[dict[str, object]] | None = None

    @property
    def misc(self) -> dict[str, object]:
        return self.misc_info[0] if self.misc_info else {}


def read_record(raw: object) -> Record | None:
    """None for a Skill Card, which is no card of this game. Raises ValueError if it is not a card at all."""
    if isinstance(raw, dict) and raw.get("type") == "Skill Card":
        return None
    entry = _Entry.model_validate(raw)
    numbers = {entry.id, *(image.id for image in entry.card_images or ())}
    # The top-level id is often another artwork's.
    passcode = min(number for number in numbers if abs(number - entry.id) < _ARTWORK_SPREAD)
    aliases = tuple(sorted(numbers - {passcode}))
    kinds = printed.kinds_among(entry.type.split())
    card = Card(
        passcode,
        printed.clean_name(html.unescape(entry.name)),
        kinds,
        printed.clean(html.unescape(entry.desc)),
        copies_allowed=printed.copies_allowed((entry.banlist_info or {}).get("ban_tcg")),
        konami_id=printed.serial(entry.misc.get("konami_id")),
    )
    record = Record(card, "YGOPRODeck", aliases, other_names=printed.other_names([entry.misc.get("beta_name")]))
    if (beta := printed.serial(entry.misc.get("beta_id"))) and not passcodes.is_printed(beta):
        record = replace(record, prerelease=beta)
    if kinds & {"spell", "trap"}:
        return replace(record, card=replace(card, kinds=kinds | printed.kinds_among([entry.race or "normal"])))
    if not kinds & {"monster", "token"}:
        raise ValueError(f"type: {entry.type[:40]!r} is no kind of card")
    card = with_flip_from_text(_monster(card, entry))
    return replace(record, card=card, kinds_known=bool(entry.typeline) or not card.in_extra_deck)


def _monster(card: Card, entry: _Entry) -> Card:
    kinds = card.kinds | printed.kinds_among(["monster", *(entry.typeline or ())])
    pendulum_text, text = printed.split_pendulum(card.text) if "pendulum" in kinds else ("", card.text)
    text = printed.clean(html.unescape(entry.monster_desc or text))
    if "normal" in kinds and text.startswith("''"):  # Flavour comes in a wiki's marks for italics.
        text = text.replace("''", "")
    if kinds & EXTRA_DECK_KINDS and " / " in text.partition("\n")[0]:  # A few have this after their materials.
        text = text.replace(" / ", "\n", 1)
    return replace(
        card,
        kinds=_with_dropped_word(kinds, text),
        text=text,
        pendulum_text=printed.clean(html.unescape(entry.pend_desc or pendulum_text)),
        attribute=entry.attribute,
        monster_type=entry.race,
        size=entry.linkval or entry.level or 0,
        atk=_stat(entry.atk, entry.misc.get("question_atk")),
        defense=None if "link" in kinds else _stat(entry.defense, entry.misc.get("question_def")),
        scale=entry.scale if "pendulum" in kinds else None,
        arrows=frozenset(entry.linkmarkers or ()),
    )


def _with_dropped_word(kinds: frozenset[Kind], text: str) -> frozenset[Kind]:
    """`type` drops the word Effect from "Tuner Monster", "Fusion Monster" and the like, but never Normal."""
    if kinds & {"normal", "ritual", "token"} or (
        kinds & EXTRA_DECK_KINDS and not printed.says_more_than_materials(text)
    ):
        return kinds
    return kinds | {"effect"}


def _stat(value: int | None, is_question: object) -> int | None:
    return None if is_question or value is None or value < 0 else value
