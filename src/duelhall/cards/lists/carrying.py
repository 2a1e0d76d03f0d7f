"""The code by which custom cards and rewordings travel with a list, whichever format that is in."""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict

from duelhall.cards import custom
from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.custom import Writing
from duelhall.cards.lists.packing import pack, unpack
from duelhall.errors import DuelhallError

VERSION = 1
MOST_CARRIED = 400

_BREAK = r"[\s>#]*"
"""It follows a link with no space, so a line may end anywhere in it."""
_CODE = re.compile(
    rf"{_BREAK.join('duelhall:cards/')}{_BREAK}(\d{{1,6}}){_BREAK}/([^!]*)(!?)", re.IGNORECASE | re.ASCII
)
_COMMENT_MARK = re.compile(r"\n[^\w#\n]*#")
_MOST_CODES = 5
_WIDTH = 76
"""Some programs read a .ydk through a short buffer, and would take the rest of a long comment for a card."""


def write(cards: Iterable[Card]) -> str:
    """Empty if they are all as printed."""
    return code_of(map(custom.writing_of, dict.fromkeys(cards)))


def code_of(writings: Iterable[Writing | None]) -> str:
    carried = as_json(writings)
    return f"duelhall:cards/{VERSION}/{pack(json.dumps(carried, ensure_ascii=False).encode())}!" if carried else ""


def as_comments(code: str) -> list[str]:
    return [f"#{code[start : start + _WIDTH]}" for start in range(0, len(code), _WIDTH)]


def as_json(writings: Iterable[Writing | None]) -> list[dict[str, object]]:
    carried = [asdict(writing) for writing in dict.fromkeys(writings) if writing]
    check_count(len(carried))
    return carried


def from_json(carried: object) -> list[Writing]:
    """Raises ValueError if it is damaged."""
    check_count(len(carried) if isinstance(carried, list) else 0)
    writings = custom.from_json(carried)
    for writing in writings:
        try:
            custom.passcode_of(writing)
        except DuelhallError as error:
            raise DuelhallError(f"One of this list's custom cards cannot be used. {error}") from error
    return writings


def lend(code: str, catalog: Catalog) -> Catalog:
    return catalog.lent(take(code)[0])


def take(text: str) -> tuple[list[Writing], str]:
    """What the text carries, and the text without that. Its lines keep their numbers."""
    writings: list[Writing] = []
    for number, found in enumerate(_CODE.finditer(text)):
        if number == _MOST_CODES:
            raise DuelhallError(f"This text has more than {_MOST_CODES} codes of custom cards, which is the limit.")
        try:
            if int(found[1]) > VERSION:
                raise DuelhallError("This list's custom cards were made by a newer Duelhall. Upgrade to open it.")
            if not found[3]:
                raise ValueError("it has no end")
            writings += from_json(json.loads(unpack(_COMMENT_MARK.sub("", found[2]), exactly=True)))
        except (ValueError, RecursionError) as error:
            line = text.count("\n", 0, found.start()) + 1
            cause = "the code of this list's custom cards is cut off or damaged. A whole one is ended by a !"
            raise DuelhallError(f"Line {line}: {cause}.") from error
    check_count(len(writings))
    return writings, _CODE.sub(lambda found: "\n" * found[0].count("\n"), text)


def check_count(count: int) -> None:
    if count > MOST_CARRIED:
        raise DuelhallError(f"A list carries at most {MOST_CARRIED} different custom or reworded cards.")
