"""Hordes and collections named on the command line."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from duelhall.builder import links
from duelhall.builder.files import SheetReading, read_setting, read_sheet
from duelhall.builder.library import Library
from duelhall.builder.sheet import ListUse
from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.cards.lists import Problem
from duelhall.cards.shelf import Shelf
from duelhall.cli.files import read_with
from duelhall.errors import DuelhallError
from duelhall.formats.options import Value
from duelhall.formats.solitaire.settings import Settings


@dataclass(frozen=True, slots=True)
class NamedHorde:
    deck: Deck
    settings: dict[str, Value]
    """Its own, where they differ from the defaults."""
    problems: list[Problem] = field(default_factory=list)


def find_horde(given: str, catalog: Catalog) -> NamedHorde:
    """A link, a file, `-` for standard input, a built-in Horde's id, or a saved Horde's name; in that order."""
    if links.read_link(given):
        reading = read_sheet(given, catalog, "horde")
    elif given == "-" or (given and Path(given).exists() and not Path(given).is_dir()):
        reading = read_file(Path(given), catalog, "horde")
    else:
        library = Library(Shelf(), catalog)
        hordes = library.hordes()
        found = next((it for it in hordes if given.casefold() in (it.id, it.deck.name.casefold())), None)
        if found is None:
            known = ", ".join(it.id if it.built_in else it.deck.name for it in hordes)
            raise DuelhallError(f"{given!r} is no file, and no built-in Horde or saved one. Those are: {known}.")
        reading = library.open("horde", found.id)
    if reading.needs_store:
        raise DuelhallError(f"{reading.sheet.title} needs the card store: run `duelhall cards update`.")
    return NamedHorde(reading.sheet.deck(catalog), reading.sheet.settings, reading.problems)


def read_file(path: Path, catalog: Catalog, use: ListUse) -> SheetReading:
    return read_with(path, partial(read_sheet, catalog=catalog, use=use))


def with_changes(settings: dict[str, Value], changes: list[str] | None) -> Settings:
    return Settings.parse(settings | dict(map(read_setting, changes or ())))
