"""Decks inside a deck site's address, and links as browsers and chats pass them on."""

import re
import struct
import zlib
from collections.abc import Iterator
from typing import get_args
from urllib.parse import unquote, unquote_plus

from duelhall.cards import names
from duelhall.cards.lists import codes, markup
from duelhall.cards.lists.listing import Entry, Listing, Section
from duelhall.errors import DuelhallError

_ESCAPE = re.compile(r"%(?:25)*(2[136BCF]|3[ABDF]|5F|2D|2A)", re.IGNORECASE)
"""What a link is made of, escaped once by a browser, and again by each site that redirects to it."""
_BACKSLASH = re.compile(r"\\(?=[!+=/_*-])")
_ADDRESS = re.compile(r"(?i)(?:https?://|ygo://|www\.|(?<![\w.-])[\w.-]{1,60}\.[a-z]{2,8}/)[^\s<>\"|]*")
_YDKE_PARTS = re.compile(r"[?&#][\w-]{1,20}=(?=(?:[A-Za-z0-9+/]*=*!){3})")
_NEXT_PARAMETER = re.compile(r"&\w+=.*")
_PASSCODE_BITS, _COPIES_BITS = 27, 2
_LONGEST_CODE = 4096


def as_sent(text: str) -> str:
    """Without the escapes that its links picked up on the way."""
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)


def read_link(text: str) -> Listing | None:
    """None if there is no ydke:// link, and no address that holds a deck."""
    text = _BACKSLASH.sub("", markup.visible(names.unescaped(text)))
    if listing := codes.read_link(text):
        return listing
    for found in _ADDRESS.finditer(text):
        try:
            if listing := _read_address(found[0].rstrip(").,")):
                return listing
        except (ValueError, zlib.error) as error:
            line = text.count("\n", 0, found.start()) + 1
            raise DuelhallError(f"Line {line}: the deck in this address is cut off or damaged.") from error
    return None


def is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text.strip(" \n<>")))


def _read_address(address: str) -> Listing | None:
    def parameter(key: str) -> str:
        return found[1] if (found := re.search(f"[?&]{key}=([^&#]*)", address)) else ""

    if start := _YDKE_PARTS.search(address):  # YGOPRODeck's builder, and others after it.
        *parts, name = address[start.end() :].split("!", 3)
        listing = codes.read_link(f"ydke://{'!'.join(parts)}!")
        return listing and Listing(listing.entries, unquote_plus(_NEXT_PARAMETER.sub("", name)))
    if parameter("ygotype") == "deck":  # MyCard, YGOMobile and MDPro3.
        piles = {section: parameter(section) for section in get_args(Section)}
        entries = _bit_packed(parameter("d")) if parameter("d") else _spelled_out(piles)
        return Listing([*entries], unquote_plus(parameter("name")))
    if found := re.search(r"yugiohdeck\.github\.io/[^#]{0,100}#([^:]+):?(.*)", address):
        return Listing([*_pile_by_pile(found[1].split(";"))], unquote(found[2]))
    if "ygoprodeck" in address.lower() and parameter("e"):
        return _deflated(parameter("e"))
    if re.search(r"[?&](y|ydke)=[A-Za-z0-9+/]{16}", address):
        raise ValueError("it has fewer than three parts")
    return None


def _bytes(code: str) -> bytes:
    packed = codes.unbase64(code.replace("-", "+").replace("_", "/"))
    if packed is None or len(packed) > _LONGEST_CODE:
        raise ValueError("it is no base64 of a deck")
    return packed


def _bits(code: str) -> str:
    return "".join(f"{byte:08b}" for byte in _bytes(code))


def _cards(bits: str) -> list[str]:
    width = _PASSCODE_BITS + _COPIES_BITS
    return [bits[at : at + width] for at in range(0, len(bits) - width + 1, width)]


def _bit_packed(code: str) -> Iterator[Entry]:
    """How many different cards each pile has, in 8, 4 and 4 bits. Then each card's copies and passcode."""
    bits = _bits(code)
    sizes = zip(get_args(Section), (bits[:8], bits[8:12], bits[12:16]), strict=True)
    sections = [section for section, size in sizes for _ in range(int(size, 2))]
    for section, card in zip(sections, _cards(bits[16:])[: len(sections)], strict=True):
        yield Entry(None, section, int(card[:_COPIES_BITS], 2), int(card[_COPIES_BITS:], 2))


def _spelled_out(piles: dict[Section, str]) -> Iterator[Entry]:
    """Such as 11110000*3_22220000."""
    for section, pile in piles.items():
        for card in filter(None, pile.split("_")):
            if not (found := re.fullmatch(r"(\d{1,10})(?:\*(\d{1,4}))?", card)):
                raise ValueError("it is no passcode")
            yield Entry(None, section, int(found[2] or 1), int(found[1]))


def _pile_by_pile(piles: list[str]) -> Iterator[Entry]:
    """Each card's passcode, and then its copies."""
    for section, pile in zip(get_args(Section), piles, strict=False):
        bits = _bits(pile)
        if len(bits) % (_PASSCODE_BITS + _COPIES_BITS) >= 8:
            raise ValueError("it ends within a card")
        for card in _cards(bits):
            yield Entry(None, section, int(card[_PASSCODE_BITS:], 2), int(card[:_PASSCODE_BITS], 2))


def _deflated(code: str) -> Listing:
    """As YGOPRODeck's builder once wrote it: each pile's passcodes and then a 0, and the deck's name at the end."""
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    packed, listing = inflater.decompress(_bytes(code), _LONGEST_CODE), Listing()
    sections: list[Section] = list(get_args(Section))
    while sections:
        if not inflater.eof or len(packed) < 4:
            raise ValueError("it has fewer than three piles")
        (passcode,), packed = struct.unpack("<I", packed[:4]), packed[4:]
        if passcode:
            listing.entries.append(Entry(None, sections[0], passcode=passcode))
        else:
            sections.pop(0)
    listing.title = packed.decode(errors="replace")
    return listing
