"""The real decks and cubes in the folder `shared`."""

import json
import re
from functools import cache
from pathlib import Path

from corpus import SHARED, printed_cards
from duelhall.cards.card import Card
from duelhall.cards.deck import Deck

CUBES = ("goat-cube-ygoprodeck.csv", "magnum-opus-ygoprodeck.csv", "old-school-bare-passcodes.ydk")
UNSEEN_CUBES = ("the-library-with-header.csv", "old-school-bare-passcodes.ydk")
"""No bot is fitted on these, nor on any card of theirs but the built-in ones."""


@cache
def deck_names(era: str = "*") -> list[str]:
    """Such as `modern/windbot-abc`."""
    return [f"{path.parent.name}/{path.stem}" for path in sorted(SHARED.glob(f"samples/decks/{era}/*.ydk"))]


@cache
def sample_deck(name: str) -> Deck:
    """By one of the `deck_names`, or by the whole path of any .ydk file, less its ending."""
    cards = _cards_in(Path("decks", f"{name}.ydk"))
    return Deck(name, tuple(it for it in cards if not it.in_extra_deck), tuple(it for it in cards if it.in_extra_deck))


@cache
def sample_cube(file: str) -> list[Card]:
    """Its Main Deck cards."""
    return [card for card in _cards_in(Path("cubes", file)) if not card.in_extra_deck]


def _cards_in(file: Path) -> list[Card]:
    """Of a list whose lines begin with passcodes."""
    text = (SHARED / "samples" / file).read_text(encoding="utf-8-sig", errors="replace").partition("!side")[0]
    codes = map(int, re.findall(r'^"?(\d+)', text, re.MULTILINE))
    return [card for code in codes if (card := _by_passcode().get(code)) and "token" not in card.kinds]


@cache
def _by_passcode() -> dict[int, Card]:
    cards = {card.passcode: card for card in printed_cards()}
    aliases = json.loads((SHARED / "cards/aliases.json").read_bytes())
    return {int(code): cards[main] for code, main in aliases.items() if main in cards} | cards
