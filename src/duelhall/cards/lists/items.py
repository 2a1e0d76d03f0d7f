"""One typed card: its count, and its name or passcode.

The words alone cannot settle "7 Colored Fish" or "Harpie Lady 3", so each reading is tried against the known names.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

Knows = Callable[[str], bool]
"""Whether a card has this name."""

_COUNT = r"(?P<count>\d{1,9})"
_FEW = r"(?P<count>\d{1,3})"
_MANY = r"(?P<count>\d{1,3}|(?!20(?!00)[0-3]\d)\d{4}|10000)"
"""After a name, where a year would be part of a title."""
_NAME = r"(?P<name>.+?)"
_MARKED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_COUNT} ?(?:[x×*]|copies of|copy of) {_NAME}",
        rf"[x×] ?{_COUNT} {_NAME}",
        rf"[(\[]x?{_FEW}x?[)\]] ?{_NAME}",
        rf"{_FEW} ?(?::|- ) ?{_NAME}",
        rf"{_NAME}[ :-]+[x×*] ?{_COUNT}",
        rf"{_NAME}[ :-]+{_COUNT} ?[x×]",
        rf"{_NAME} ?[(\[][x×]? ?{_FEW}(?:[x×]| cop(?:y|ies))?[)\]]",
        rf"{_NAME}(?: -| =|:) ?{_MANY}",
        rf"{_COUNT} ?[枚张張장] ?{_NAME}",
        rf"{_NAME} ?[x×]?{_COUNT} ?[枚张張장]",
        r"(?P<count>\d{4}) (?P<name>\d{5,12})",
    )
]
_BEFORE = re.compile(rf"{_FEW}[.)]? {_NAME}")
_MANY_BEFORE = re.compile(rf"(?P<count>\d{{4,5}}) {_NAME}")
"""Only where the passcode is elsewhere on the line."""
_AFTER = re.compile(rf"{_NAME} {_MANY}")
_JOINED = [re.compile(pattern) for pattern in (rf"{_MANY}[xX×]{_NAME}", rf"{_NAME}[xX×*]{_MANY}")]
_PASSCODE_FIRST = re.compile(r"(?P<passcode>\d{4,12})(?!\w)[ :-]*(?P<name>.*)")
_PASSCODE_BESIDE = re.compile(r" ?(?:[(\[](?P<inside>\d{3,12})[)\]]|[ -]+(?P<after>\d{7,12})$)")
_REMARK = re.compile(r" ?(?:\([^()]*\)|\[[^\[\]]*\])$")


@dataclass(frozen=True, slots=True)
class Item:
    count: int | None = None
    passcode: int | None = None
    name: str = ""
    or_counted: "Item | None" = None
    """The other reading of a name that ends in a number."""
    counted_after: bool = False
    """Whether the count was a bare number after the name."""
    labelled: bool = False
    """Whether a header says which number is which."""
    doubt: str = ""
    fault: str = ""
    """Why it cannot be read at all."""


def read_item(text: str, knows: Knows) -> Item:
    text = " ".join(text.split())
    if re.fullmatch(r"\d{1,12}", text):
        return Item(passcode=int(text), name=text if knows(text) else "")
    if len(text) > 300:
        return Item(name=text)
    if (beside := _PASSCODE_BESIDE.search(text)) and not re.fullmatch(r"(?i)x?\d{1,4} ?[x×]?", text[: beside.start()]):
        item = _named(f"{text[: beside.start()]}{text[beside.end() :]}".strip(" ."), knows)
        if item.count is None and not knows(item.name) and (many := _MANY_BEFORE.fullmatch(item.name)):
            item = _item(many)
        return replace(item, passcode=int(beside["inside"] or beside["after"]))
    item = _named(text, knows)
    if not knows(item.name) and (first := _PASSCODE_FIRST.fullmatch(item.name)):
        return Item(item.count, int(first["passcode"]), first["name"])
    return item


def _named(text: str, knows: Knows) -> Item:
    """The first reading whose name is a card's, or else the likeliest."""
    for attempt in (text, _REMARK.sub("", text.rstrip("."))):
        for item in _readings(attempt):
            if knows(item.name):
                after = _AFTER.fullmatch(item.name) if item.count is None else None
                if after and knows(after["name"]):
                    return replace(item, or_counted=_item(after))
                return item
    for pattern in (*_MARKED, _BEFORE):
        if found := pattern.fullmatch(text):
            return _item(found)
    if (found := _AFTER.fullmatch(text)) and found["name"].isdigit():
        return _item(found)
    return Item(name=text)


def _readings(text: str) -> Iterator[Item]:
    yield from (_item(found) for pattern in _MARKED if (found := pattern.fullmatch(text)))
    yield Item(name=text)
    yield from (_item(found) for pattern in (_BEFORE, *_JOINED) if (found := pattern.fullmatch(text)))
    if found := _AFTER.fullmatch(text):
        yield replace(_item(found), counted_after=True)


def _item(found: re.Match[str]) -> Item:
    return Item(int(found["count"]), name=found["name"].strip())
