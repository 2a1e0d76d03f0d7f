"""Two edits of one list, as when it is open in two tabs."""

from dataclasses import dataclass, replace
from typing import TypeVar

from duelhall.builder.sheet import Sheet, SheetLine
from duelhall.cards.custom import Rewording
from duelhall.formats.options import Value
from duelhall.formats.solitaire.settings import DESCRIPTIONS, Settings

_Part = TypeVar("_Part")


@dataclass(frozen=True, slots=True)
class Change:
    """What the other edit did to one part of the list."""

    what: str
    was: str
    theirs: str
    yours: str | None
    """Only where this edit changed it to something else."""


def merge(base: Sheet, yours: Sheet, theirs: Sheet) -> tuple[Sheet, list[Change]]:
    """A list with the changes of both, and yours where they clash; and what they changed."""
    sheets, changes = (base, yours, theirs), []

    def settle(what: str, parts: list[_Part], words: list[str]) -> _Part:
        was, mine, other = parts
        if other not in (was, mine):
            changes.append(Change(what, words[0], words[2], None if mine == was else words[1]))
        return other if mine == was else mine

    titles = [it.title for it in sheets]
    name = settle("Name", titles, titles)
    settings: dict[str, Value] = {}
    usual, chosen = Settings().as_dict(), [Settings.parse(it.settings).as_dict() for it in sheets]
    for setting in DESCRIPTIONS:
        values, labels = [it[setting.key] for it in chosen], {it.value: it.label for it in setting.choices}
        value = settle(setting.label, values, [labels.get(it) or str(it or "None") for it in values])
        if value != usual[setting.key]:
            settings[setting.key] = value
    lines = []
    listed = [{(line.passcode or line.name, line.side): line for line in it.lines} for it in sheets]
    for key, line in (listed[1] | listed[0] | listed[2]).items():
        versions = [it.get(key) for it in listed]
        what = (line.name or f"Passcode {line.passcode}") + (", in the Side Deck" if line.side else "")
        if settled := settle(what, versions, [*map(_copies, versions)]):
            lines.append(settled)
    return replace(yours, name=name, lines=lines, settings=settings), changes


def _copies(line: SheetLine | None) -> str:
    if line is None:
        return "0"
    return f"{line.copies} (reworded)" if isinstance(line.writing, Rewording) else str(line.copies)
