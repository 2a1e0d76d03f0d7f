"""Decks packed as base64: `ydke://` links and Omega codes. Either may sit inside a message, wrapped over lines."""

import base64
import binascii
import re
import struct
import zlib
from collections.abc import Iterator
from itertools import groupby
from typing import get_args

from duelhall.cards.lists.listing import Entry, Listing, Section, problem_at
from duelhall.errors import DuelhallError

# A browser that knows no ydke:// takes it for a site's name, and drops its colon or a slash.
_LINK = re.compile(r"ydke://|(?:ydke:/?|(?<=://)ydke//)(?=(?:[A-Za-z0-9+/]*=*!){3})", re.IGNORECASE)
_PART = r"([A-Za-z0-9+/=\s>]*)!"
_PARTS = re.compile(_PART * 3)
_BASE64 = re.compile(r"[A-Za-z0-9+/]+=*|=+")
_OMEGA_MAIN, _OMEGA_SIDE = 75, 15
_OMEGA_SHORTEST = 8
_OMEGA_UNPACKED = 4096


def read_link(text: str) -> Listing | None:
    """None if there is no link."""
    links = list(_LINK.finditer(text))
    if not links:
        return None
    line = text.count("\n", 0, links[0].start()) + 1
    parts = _PARTS.match(text, links[0].end())
    if not parts:
        raise DuelhallError(
            f"Line {line}: the ydke:// link is cut off or damaged. A whole one has three parts, each ended by a !."
        )
    listing = Listing()
    for section, part in zip(get_args(Section), parts.groups(), strict=True):
        packed = _part(part)
        if packed is None:
            raise DuelhallError(f"Line {line}: the {section.title()} Deck's part of the ydke:// link is damaged.")
        listing.entries += _entries(packed, section)
    if any(not text.startswith(parts[0], link.end()) for link in links):
        listing.problems.append(problem_at(line, "skipped", f"this link was read; the text has {len(links)} in all."))
    return listing


def _part(written: str) -> bytes | None:
    """A space is either where a line was wrapped or, out of an address, a +. None if it is damaged."""
    readings = (unbase64(re.sub(r"[\s>]", "", code)) for code in (written, written.replace(" ", "+")))
    whole = [packed for packed in readings if packed is not None and len(packed) % 4 == 0]
    # The wrong reading is out of step, and so is full of numbers too large to be passcodes.
    return min(whole, key=lambda packed: sum(packed[3::4]), default=None)


def read_omega(text: str) -> Listing | None:
    """None if there is no code. A code has no prefix, so it is whatever unpacks as one."""
    for candidate in _candidates(text):
        inflater = zlib.decompressobj(-zlib.MAX_WBITS)
        try:
            unpacked = inflater.decompress(unbase64(candidate) or b"", _OMEGA_UNPACKED)
        except zlib.error:
            continue
        if not inflater.eof or inflater.unused_data or len(unpacked) < 2:
            continue
        main, side, packed = unpacked[0], unpacked[1], unpacked[2:]
        if not 0 < 4 * (main + side) <= len(packed):
            continue
        if main > _OMEGA_MAIN or side > _OMEGA_SIDE:
            raise DuelhallError(
                f"This Omega code claims {main} cards and {side} in the Side Deck; "
                f"the format holds at most {_OMEGA_MAIN} and {_OMEGA_SIDE}."
            )
        return Listing(_entries(packed[: 4 * main], "main") + _entries(packed[4 * main : 4 * (main + side)], "side"))
    if re.fullmatch(r"(?=.*[a-z])(?=.*\d)[A-Za-z0-9+/]{60,}=*", text.strip()):
        raise DuelhallError("This looks like an Omega code, but it is cut off or damaged.")
    return None


def _candidates(text: str) -> Iterator[str]:
    """Each run of lines that are all base64, then each long word."""
    lines = (line.strip(' \t>`"') for line in text.split("\n"))
    for is_base64, run in groupby(filter(None, lines), lambda line: bool(_BASE64.fullmatch(line))):
        if is_base64 and len(joined := "".join(run)) >= _OMEGA_SHORTEST and not joined.isdigit():
            yield joined
    yield from re.findall(r"[A-Za-z0-9+/]{24,}=*", text)


def unbase64(text: str) -> bytes | None:
    bare = text.rstrip("=")
    try:
        return base64.b64decode(bare + "=" * (-len(bare) % 4), validate=True)
    except binascii.Error:
        return None


def _entries(packed: bytes, section: Section) -> list[Entry]:
    return [Entry(None, section, passcode=passcode) for (passcode,) in struct.iter_unpack("<I", packed)]
