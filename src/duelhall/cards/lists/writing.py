"""Decks in the forms that other programs read. Custom cards follow, where those programs pass over them."""

import base64
import re
import struct

from duelhall.cards.deck import Deck
from duelhall.cards.lists import carrying


def file_stem(name: str) -> str:
    """Safe on any system, and in a shell."""
    stem = " ".join(re.findall(r"\w[\w-]*", name))[:60] or "cards"
    return f"{stem} list" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\w", stem) else stem


def to_ydk(deck: Deck) -> str:
    lines = ["#created by Duelhall"]
    for heading, pile in (("#main", deck.main), ("#extra", deck.extra), ("!side", deck.side)):
        lines += [heading, *(str(card.passcode) for card in pile)]
    return "\n".join([*lines, *carrying.as_comments(carrying.write(deck.cards))]) + "\n"


def to_ydke(deck: Deck) -> str:
    packed = (
        b"".join(struct.pack("<I", card.passcode) for card in pile) for pile in (deck.main, deck.extra, deck.side)
    )
    return "ydke://" + "".join(f"{base64.b64encode(part).decode()}!" for part in packed) + carrying.write(deck.cards)
