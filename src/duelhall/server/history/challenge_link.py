"""A challenge as one line of text, which needs no server to be understood."""

import base64
import re
import zlib
from dataclasses import dataclass

from pydantic import TypeAdapter

from duelhall.cards.lists import MOST_BYTES
from duelhall.cards.lists.listing import check_size, tidy
from duelhall.errors import DuelhallError
from duelhall.formats.options import Value
from duelhall.server.history.messages import ChallengeLink

VERSION = 1

_SCHEME, _PAGE = "duelhall:", "#/history/"
_LINK = re.compile(rf"(?:{_SCHEME}|{_PAGE})challenge/(?:(\d{{1,6}})/)?([\w\s>-]*)", re.IGNORECASE | re.ASCII)
_BODY = TypeAdapter(tuple[str, dict[str, Value], list[int | str]])


@dataclass(frozen=True, slots=True)
class Challenge:
    """All that decides the Horde's side. With no seed in it, it says nothing of anybody's Deck."""

    horde: str
    settings: dict[str, Value]
    """Where they differ from the defaults."""
    order: list[int | str]
    """The Shields, then the Deck from the top. Each card is its passcode, or its name if it has none."""


def write_link(challenge: Challenge) -> ChallengeLink:
    packed = zlib.compress(_BODY.dump_json((challenge.horde, challenge.settings, challenge.order)), 9)
    path = f"challenge/{VERSION}/{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"
    return ChallengeLink(_SCHEME + path, _PAGE + path)


def read_link(text: str) -> Challenge:
    """The link may sit inside a message, and be wrapped over lines."""
    if not (link := _LINK.search(text)):
        raise DuelhallError(f"There is no challenge in that. One starts with “{_SCHEME}challenge/”.")
    if int(link[1] or 0) > VERSION:
        raise DuelhallError("This challenge was made by a newer Duelhall. Upgrade to open it.")
    code, inflater = re.sub(r"[\s>]", "", link[2]), zlib.decompressobj()
    try:
        # The stream knows its own end and checksum, so words that follow the link do no harm.
        body = inflater.decompress(base64.urlsafe_b64decode(code + "A" * (-len(code) % 4)), MOST_BYTES)
        if not inflater.eof:
            raise ValueError("the stream does not end")
        horde, settings, order = _BODY.validate_json(body)
    except (ValueError, zlib.error) as error:
        raise DuelhallError("This challenge is cut off or damaged. Ask for the whole of it again.") from error
    check_size(len(order))
    return Challenge(tidy(horde) or "A friend’s Horde", settings, order)
