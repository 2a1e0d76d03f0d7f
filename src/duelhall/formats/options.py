"""Settings as people meet them: named, explained, and given as text."""

from collections.abc import Mapping
from dataclasses import dataclass

from duelhall.errors import DuelhallError

Value = str | int | None
Given = Value | list[str]


@dataclass(frozen=True, slots=True)
class Choice:
    value: Value
    label: str
    meaning: str = ""


@dataclass(frozen=True, slots=True)
class Description:
    key: str
    label: str
    choices: tuple[Choice, ...]
    any_count: bool = False
    """Whether any whole number from 0 up will do, besides the choices."""

    names_cards: bool = False
    """Whether its value is card names instead, given as a list or with `|` between them."""

    def read(self, given: Given) -> Value:
        if self.names_cards:
            names = given if isinstance(given, list) else str(given or "").split("|")
            return "|".join(name.strip() for name in names if name.strip())
        text = str(given).strip().lower()
        for choice in self.choices:
            if text == str(choice.value).lower():
                return choice.value
        if self.any_count and text.isdecimal() and len(text) < 10:
            return int(text)
        allowed = ", ".join(str(choice.value).lower() for choice in self.choices)
        more = ", or any other whole number" if self.any_count else ""
        raise DuelhallError(f"`{self.key}` cannot be {given!r}. It can be: {allowed}{more}.")


def read_settings(descriptions: tuple[Description, ...], given: Mapping[str, Given]) -> dict[str, Value]:
    known = {description.key: description for description in descriptions}
    for key in given:
        if key not in known:
            raise DuelhallError(f"There is no setting called {key!r}. The settings are: {', '.join(known)}.")
    return {key: known[key].read(value) for key, value in given.items()}
