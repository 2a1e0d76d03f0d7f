"""A Horde and its settings as one line of text, which needs no server to be understood."""

import base64
import binascii
import re
import struct
import zlib

from pydantic import TypeAdapter

from duelhall.builder.sheet import Sheet, SheetLine, changed
from duelhall.cards.lists import MOST_BYTES
from duelhall.errors import DuelhallError
from duelhall.formats.options import Value
from duelhall.formats.solitaire.settings import Settings

VERSION = 1
SCHEME = "duelhall:"
PAGE = "#/builder/"

_LINK = re.compile(rf"(?:{SCHEME}|{PAGE})horde/(?:(\d{{1,6}})/)?([\w\s>-]*)", re.IGNORECASE | re.ASCII)
_LINE = struct.Struct("<IH")
_HEAD = TypeAdapter(tuple[str, dict[str, Value], list[tuple[str, int]]])
"""The name, the settings, and the cards that have no passcode."""


def write_link(sheet: Sheet) -> str:
    sheet.check()
    nameless = [(line.name, line.copies) for line in sheet.lines if not line.passcode]
    head = _HEAD.dump_json((sheet.title, changed(Settings.parse(sheet.settings)), nameless))
    cards = b"".join(_LINE.pack(line.passcode, line.copies) for line in sheet.lines if line.passcode)
    code = base64.urlsafe_b64encode(zlib.compress(head + b"\n" + cards, 9)).decode().rstrip("=")
    return f"{SCHEME}horde/{VERSION}/{code}"


def as_fragment(link: str) -> str:
    return PAGE + link.removeprefix(SCHEME)


def read_link(text: str) -> Sheet | None:
    """None if there is no link. It may sit inside a message, and be wrapped over lines."""
    if not (link := _LINK.search(text)):
        return None
    if int(link[1] or 0) > VERSION:
        raise DuelhallError("This Horde link was made by a newer Duelhall. Upgrade to open it.")
    try:
        head, _, cards = _unpack(re.sub(r"[\s>]", "", link[2])).partition(b"\n")
        name, settings, nameless = _HEAD.validate_json(head)
        lines = [SheetLine(passcode, "", copies) for passcode, copies in _LINE.iter_unpack(cards)]
    except (ValueError, zlib.error, binascii.Error, struct.error) as error:
        raise DuelhallError("This Horde link is cut off or damaged. Ask for the whole of it again.") from error
    lines += [SheetLine(0, name, copies) for name, copies in nameless]
    sheet = Sheet("horde", name, lines, changed(Settings.parse(settings)))
    sheet.check()
    return sheet


def _unpack(code: str) -> bytes:
    # The stream knows its own end and checksum, so words that follow the link do no harm.
    inflater = zlib.decompressobj()
    unpacked = inflater.decompress(base64.urlsafe_b64decode(code + "A" * (-len(code) % 4)), MOST_BYTES)
    if not inflater.eof:
        raise ValueError("the stream does not end")
    return unpacked
