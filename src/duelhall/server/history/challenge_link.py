"""A challenge as one line of text, which needs no server to be understood."""

import re
from dataclasses import dataclass

from pydantic import TypeAdapter

from duelhall.cards.lists.addresses import as_sent
from duelhall.cards.lists.listing import check_size, tidy
from duelhall.cards.lists.packing import pack, unpack
from duelhall.errors import DuelhallError
from duelhall.formats.options import Value
from duelhall.server.history.messages import ChallengeLink

VERSION = 2

_SCHEME, _PAGE = "duelhall:", "#/history/"
_LINK = re.compile(rf"(?:{_SCHEME}|{_PAGE})challenge/(?:(\d{{1,6}})/)?([\w\s>-]*)", re.IGNORECASE | re.ASCII)
_Settings = dict[str, Value]
_Order = list[int | str]
_Body = tuple[str, _Settings, _Order] | tuple[str, _Settings, _Order, str]
_BODY: TypeAdapter[_Body] = TypeAdapter(_Body)


@dataclass(frozen=True, slots=True)
class Challenge:
    """All that decides the Horde's side. With no seed in it, it says nothing of anybody's Deck."""

    horde: str
    settings: dict[str, Value]
    """Where they differ from the defaults."""
    order: list[int | str]
    """The Shields, then the Deck from the top. Each card is its passcode, or its name if it has none."""
    carried: str = ""
    """The code of its custom and reworded cards."""


def write_link(challenge: Challenge) -> ChallengeLink:
    """In the oldest version that can say it, so that more friends can open it."""
    parts = challenge.horde, challenge.settings, challenge.order
    version, body = (
        (2, _BODY.dump_json((*parts, challenge.carried))) if challenge.carried else (1, _BODY.dump_json(parts))
    )
    path = f"challenge/{version}/{pack(body)}"
    return ChallengeLink(_SCHEME + path, _PAGE + path)


def read_link(text: str) -> Challenge:
    """The link may sit inside a message, and be wrapped over lines."""
    if not (link := _LINK.search(as_sent(text))):
        raise DuelhallError(f"There is no challenge in that. One starts with “{_SCHEME}challenge/”.")
    if int(link[1] or 0) > VERSION:
        raise DuelhallError("This challenge was made by a newer Duelhall. Upgrade to open it.")
    try:
        horde, settings, order, *carried = _BODY.validate_json(unpack(link[2]))
    except ValueError as error:
        raise DuelhallError("This challenge is cut off or damaged. Ask for the whole of it again.") from error
    check_size(len(order))
    return Challenge(tidy(horde) or "A friend’s Horde", settings, order, *carried)
