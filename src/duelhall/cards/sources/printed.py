"""The words and limits that every source shares."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Annotated, cast, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, TypeAdapter, ValidationError

from duelhall.cards import passcodes
from duelhall.cards.card import Attribute, Kind

LONGEST_NAME, LONGEST_TEXT = 200, 10_000
_MOST_OTHER_NAMES = 30


def _upper(word: object) -> object:
    return word.strip().upper() if isinstance(word, str) else word


def clean_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name)
    spaced = name if name.isprintable() else "".join(char if char.isprintable() else " " for char in name)
    return " ".join(spaced.split())


def other_names(given: Sequence[object]) -> frozenset[str]:
    usable = (name for name in given[:_MOST_OTHER_NAMES] if isinstance(name, str) and len(name) <= LONGEST_NAME)
    return frozenset(filter(None, map(clean_name, usable)))


def _named(name: str) -> str:
    if not (name := clean_name(name)):
        raise ValueError("it is blank")
    return name


Name = Annotated[str, StringConstraints(max_length=LONGEST_NAME), AfterValidator(_named)]
Text = Annotated[str, StringConstraints(max_length=LONGEST_TEXT)]
Word = Annotated[str, StringConstraints(max_length=LONGEST_NAME), AfterValidator(clean_name)]
Stat = Annotated[int, Field(le=1_000_000)]
Passcode = Annotated[int, Field(ge=0, le=passcodes.LARGEST)]
Size = Annotated[int, Field(ge=0, le=255)]
AnyAttribute = Annotated[Attribute, BeforeValidator(_upper)]

_SERIAL: TypeAdapter[int] = TypeAdapter(Passcode)
_KINDS = frozenset(get_args(Kind))
_COPIES = {"forbidden": 0, "banned": 0, "limited": 1, "semi-limited": 2}
_HEADING = re.compile(r"\[\s*(Pendulum Effect|Monster Effect|Flavou?r Text)\s*\]", re.IGNORECASE)


def kinds_among(words: Iterable[str]) -> frozenset[Kind]:
    return cast(frozenset[Kind], _KINDS & {word.strip().lower() for word in words})


def copies_allowed(status: object) -> int:
    return _COPIES.get(str(status).lower(), 3)


def serial(given: object) -> int | None:
    """An id that a card can do without, so that a bad one is passed over."""
    try:
        return None if given is None else _SERIAL.validate_python(given) or None
    except ValidationError:
        return None


def clean(text: str | None) -> str:
    return "\n".join(line.strip() for line in (text or "").splitlines()).strip()


def split_pendulum(text: str) -> tuple[str, str]:
    """The Pendulum Effect and the monster's own text, from a text that joins them under headings."""
    before, *rest = _HEADING.split(text)
    parts = {head.lower(): clean(body).strip("-\n") for head, body in zip(rest[::2], rest[1::2], strict=True)}
    pendulum = parts.pop("pendulum effect", "")
    return ("" if pendulum.lower() == "n/a" else pendulum), next(iter(parts.values()), clean(before))


def says_more_than_materials(text: str) -> bool:
    """Whether an Extra Deck monster has an effect, for sources that do not say. A note in brackets is not one."""
    first, *rest = text.split("\n")
    return first.endswith(".") or any(line and not line.startswith(("(", "*")) for line in rest)


def why_unreadable(error: ValueError) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc'])) or 'record'}: {first['msg']}"
    return str(error)
