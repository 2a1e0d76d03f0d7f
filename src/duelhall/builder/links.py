"""A Horde and its settings as one line of text, which needs no server to be understood."""

import re
import struct

from pydantic import TypeAdapter

from duelhall.builder.sheet import Sheet, SheetLine, changed
from duelhall.cards.custom import passcode_of
from duelhall.cards.lists import carrying
from duelhall.cards.lists.packing import pack, unpack
from duelhall.errors import DuelhallError
from duelhall.formats.options import Value
from duelhall.formats.solitaire.settings import Settings

VERSION = 2
SCHEME = "duelhall:"
PAGE = "#/builder/"

_LINK = re.compile(rf"(?:{SCHEME}|{PAGE})horde/(?:(\d{{1,6}})/)?([\w\s>-]*)", re.IGNORECASE | re.ASCII)
_LINE = struct.Struct("<IH")
_HEAD = TypeAdapter(tuple[str, dict[str, Value], list[tuple[str, int]]])
"""The name, the settings, and the cards that have no passcode."""
_CARRIED = TypeAdapter(list[object])


def write_link(sheet: Sheet) -> str:
    sheet.check()
    nameless = [(line.name, line.copies) for line in sheet.lines if not line.passcode]
    parts = [_HEAD.dump_json((sheet.title, changed(Settings.parse(sheet.settings)), nameless))]
    if sheet.writings:
        parts.append(_CARRIED.dump_json([*carrying.as_json(sheet.writings)]))
    cards = b"".join(_LINE.pack(line.passcode, line.copies) for line in sheet.lines if line.passcode)
    # Version 1 where that will do, since an older Duelhall reads it.
    version, body = 2 if sheet.writings else 1, b"\n".join([*parts, cards])
    return f"{SCHEME}horde/{version}/{pack(body)}"


def as_fragment(link: str) -> str:
    return PAGE + link.removeprefix(SCHEME)


def read_link(text: str) -> Sheet | None:
    """None if there is no link. It may sit inside a message, and be wrapped over lines."""
    if not (link := _LINK.search(text)):
        return None
    if (version := int(link[1] or 1)) > VERSION:
        raise DuelhallError("This Horde link was made by a newer Duelhall. Upgrade to open it.")
    try:
        head, _, cards = unpack(link[2]).partition(b"\n")
        carried, cards = cards.split(b"\n", 1) if version == 2 else (b"[]", cards)
        name, settings, nameless = _HEAD.validate_json(head)
        writings = {passcode_of(it): it for it in carrying.from_json(_CARRIED.validate_json(carried))}
        lines = [SheetLine(it, "", copies, writing=writings.get(it)) for it, copies in _LINE.iter_unpack(cards)]
    except (ValueError, struct.error) as error:
        raise DuelhallError("This Horde link is cut off or damaged. Ask for the whole of it again.") from error
    lines += [SheetLine(0, name, copies) for name, copies in nameless]
    sheet = Sheet("horde", name, lines, changed(Settings.parse(settings)))
    sheet.check()
    return sheet
