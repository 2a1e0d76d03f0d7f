"""Decks in the forms that other programs read."""

import base64
import struct

from duelhall.cards.deck import Deck


def to_ydk(deck: Deck) -> str:
    lines = ["#created by Duelhall"]
    for heading, pile in (("#main", deck.main), ("#extra", deck.extra), ("!side", deck.side)):
        lines += [heading, *(str(card.passcode) for card in pile)]
    return "\n".join(lines) + "\n"


def to_ydke(deck: Deck) -> str:
    packed = (
        b"".join(struct.pack("<I", card.passcode) for card in pile) for pile in (deck.main, deck.extra, deck.side)
    )
    return "ydke://" + "".join(f"{base64.b64encode(part).decode()}!" for part in packed)
