"""What players write: a card of their own, or new words for a printed one."""

import hashlib
import json
import unicodedata
from dataclasses import astuple, dataclass, fields, replace
from functools import cache
from typing import TYPE_CHECKING, get_args

from duelhall.cards import names, passcodes
from duelhall.cards.card import EXTRA_DECK_KINDS, MONSTER_TYPES, Arrow, Attribute, Card, Kind
from duelhall.errors import DuelhallError

if TYPE_CHECKING:
    from pydantic import TypeAdapter

LONGEST_NAME = 60
LONGEST_TEXT = 2000
"""With the Pendulum Effect."""
HIGHEST_LEVEL = 13
HIGHEST_STAT = 99_999

_SORTS: dict[Kind, tuple[Kind, ...]] = {
    "monster": ("normal", "effect", "ritual", "fusion", "synchro", "xyz", "link"),
    "spell": ("normal", "quick-play", "continuous", "equip", "field", "ritual"),
    "trap": ("normal", "continuous", "counter"),
}
_ABILITIES: frozenset[Kind] = frozenset({"pendulum", "tuner", "flip", "spirit", "union", "gemini", "toon"})


@dataclass(frozen=True, slots=True)
class Design:
    """A custom card. Its passcode is made from these facts, in this order: keep the recipe."""

    name: str
    kinds: tuple[Kind, ...]
    text: str = ""
    attribute: Attribute | None = None
    monster_type: str | None = None
    size: int = 0
    atk: int | None = None
    defense: int | None = None
    scale: int | None = None
    pendulum_text: str = ""
    arrows: tuple[Arrow, ...] = ()


@dataclass(frozen=True, slots=True)
class Rewording:
    """It holds only words, so it cannot change a printed card's name or stats."""

    passcode: int
    text: str
    pendulum_text: str = ""


Writing = Design | Rewording


def writing_of(card: Card) -> Writing | None:
    if card.origin == "printed":
        return None
    return _design_of(card) if card.origin == "custom" else Rewording(card.passcode, card.text, card.pendulum_text)


def from_json(stored: object) -> list[Writing]:
    """Raises ValueError if it is no list of them."""
    return _adapter().validate_python(stored)


@cache
def _adapter() -> "TypeAdapter[list[Writing]]":
    # Slow to load, and most commands meet no custom card.
    from pydantic import TypeAdapter

    return TypeAdapter(list[Writing])


def passcode_of(writing: Writing) -> int:
    """Raises DuelhallError if it is no card that the Forge could have made."""
    if isinstance(writing, Design):
        return forged(writing).passcode
    _check_length(writing)
    return writing.passcode


def reworded(printed: Card, rewording: Rewording) -> Card:
    _check_length(rewording)
    pendulum_text = _clean(rewording.pendulum_text) if "pendulum" in printed.kinds else ""
    return replace(printed, text=_clean(rewording.text), pendulum_text=pendulum_text, origin="reworded")


def forged(design: Design) -> Card:
    """Raises DuelhallError, with the first fault, if the card is not finished."""
    card = sketched(design)
    if found := faults(card):
        raise DuelhallError(found[0])
    return card


def sketched(design: Design) -> Card:
    """The card so far, without the facts that its kind lacks. One card has one passcode, on every machine."""
    _check_length(design)
    name, text = " ".join(_clean(design.name).split()), _clean(design.text)
    card = Card(0, name, _kinds(design, text), text, origin="custom")
    if card.is_monster:
        card = replace(card, attribute=design.attribute, monster_type=design.monster_type, atk=design.atk)
        if "link" in card.kinds:
            card = replace(card, arrows=frozenset(design.arrows), size=len(set(design.arrows)))
        else:
            card = replace(card, size=design.size, defense=design.defense)
        if "pendulum" in card.kinds:
            card = replace(card, scale=design.scale or 0, pendulum_text=_clean(design.pendulum_text))
    digest = hashlib.sha256(json.dumps(astuple(_design_of(card))).encode()).digest()
    return replace(card, passcode=passcodes.custom(int.from_bytes(digest)))


def faults(card: Card) -> list[str]:
    """What keeps a sketch from being a card."""
    checks = {"The card needs a name, with a letter in it.": any(map(str.isalpha, card.name))}
    if card.is_monster:
        word, lowest = ("Rank", 0) if "xyz" in card.kinds else ("Level", 1)
        stats = (card.atk or 0, card.defense or 0)
        checks |= {
            "A monster needs an Attribute.": card.attribute is not None,
            "A monster needs one of the printed Types.": card.monster_type in MONSTER_TYPES,
            "A Link Monster needs a Link Arrow.": "link" not in card.kinds or bool(card.arrows),
            f"A {word} is from {lowest} to {HIGHEST_LEVEL}.": "link" in card.kinds
            or lowest <= card.size <= HIGHEST_LEVEL,
            f"ATK and DEF are from 0 to {HIGHEST_STAT:,}.": all(0 <= stat <= HIGHEST_STAT for stat in stats),
            f"A Pendulum Scale is from 0 to {HIGHEST_LEVEL}.": 0 <= (card.scale or 0) <= HIGHEST_LEVEL,
            "An Extra Deck monster needs its materials, as its first line.": not card.in_extra_deck or bool(card.text),
        }
    return [fault for fault, holds in checks.items() if not holds]


def set_apart(card: Card) -> Card:
    """Under a name that is not the printed card's, in its own text too."""
    mark = " (custom)"
    name = card.name[: LONGEST_NAME - len(mark)].rstrip() + mark
    design = replace(_design_of(card), name=name)
    text, pendulum_text = (box.replace(f'"{card.name}"', f'"{name}"') for box in (card.text, card.pendulum_text))
    return forged(replace(design, text=text, pendulum_text=pendulum_text))


def _design_of(card: Card) -> Design:
    facts = {fact.name: getattr(card, fact.name) for fact in fields(Design)}
    return replace(Design(**facts), kinds=tuple(sorted(card.kinds)), arrows=tuple(sorted(card.arrows)))


def _kinds(design: Design, text: str) -> frozenset[Kind]:
    given = set(design.kinds)
    groups = [group for group in _SORTS if group in given]
    sorts = [sort for group in groups for sort in _SORTS[group] if sort in given]
    if len(sorts) > 1 and "normal" not in sorts and "effect" in sorts:
        sorts.remove("effect")
    if len(groups) != 1 or len(sorts) != 1:
        raise DuelhallError(
            f"No card is of these kinds together: {', '.join(it for it in get_args(Kind) if it in given)}."
        )
    [group], [sort] = groups, sorts
    if group != "monster":
        return frozenset({group, sort})
    kinds = {group, sort} | (given & _ABILITIES)
    if sort == "link":
        kinds.discard("pendulum")
    if sort != "normal" and (text.partition("\n")[2] if sort in EXTRA_DECK_KINDS else text):
        kinds.add("effect")
    return frozenset(kinds)


def _check_length(writing: Writing) -> None:
    if len(writing.text) + len(writing.pendulum_text) > LONGEST_TEXT:
        raise DuelhallError(f"A card's text has at most {LONGEST_TEXT:,} characters.")
    if isinstance(writing, Design) and len(writing.name) > LONGEST_NAME:
        raise DuelhallError(f"A card's name has at most {LONGEST_NAME} characters.")


def _clean(text: str) -> str:
    """With straight quotes, and nothing that a terminal would obey or that turns the text round."""
    lines = (
        "".join(char for char in " ".join(line.split()) if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))
        for line in names.plain(text).splitlines()
    )
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))
