"""The Hordes to choose from, built in and saved, and keeping an edited list on the shelf."""

from contextlib import suppress
from dataclasses import dataclass, replace

from duelhall.builder.files import SheetReading, read_sheet, write_sheet
from duelhall.builder.sheet import TITLES, ListUse, Sheet, SheetLine
from duelhall.builder.words import counted
from duelhall.cards import builtin
from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.custom import writing_of
from duelhall.cards.deck import Deck
from duelhall.cards.shelf import NoSuchListError, Shelf
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.settings import Settings


@dataclass(frozen=True, slots=True)
class Horde:
    id: str
    blurb: str
    deck: Deck
    settings: Settings
    faces: tuple[Card, ...]
    """Up to three of its monsters, with the leader in the middle."""
    built_in: bool = False


def built_in_hordes() -> list[Horde]:
    return [Horde(it.id, it.blurb, it.deck, Settings.parse(it.settings), it.faces, True) for it in builtin.hordes()]


class Library:
    def __init__(self, shelf: Shelf, catalog: Catalog) -> None:
        self._shelf, self._catalog = shelf, catalog

    def hordes(self) -> list[Horde]:
        """A saved one that cannot be opened is left out here; the builder lists it, with its fault."""
        hordes = built_in_hordes()
        for saved in self._shelf.list():
            if saved.use == "horde":
                with suppress(DuelhallError):
                    hordes.append(self.horde(saved.id))
        return hordes

    def horde(self, horde_id: str) -> Horde:
        if found := next((it for it in built_in_hordes() if it.id == horde_id), None):
            return found
        try:
            sheet = self.open("horde", horde_id).sheet
        except NoSuchListError:
            raise DuelhallError("There is no such Horde. It may have been deleted.") from None
        deck = sheet.deck(self._catalog)
        blurb = "Your own"
        if missing := sheet.size - len(deck.main):
            blurb += f", less {counted(missing, 'card')} that the card store lacks"
        return Horde(horde_id, blurb, deck, Settings.parse(sheet.settings), faces(deck))

    def open(self, use: ListUse, list_id: str) -> SheetReading:
        if sheet := built_in_sheets(use).get(list_id):
            return SheetReading(sheet, [])
        name, original = self._shelf.original(list_id)
        return read_sheet(original, self._catalog, use, name)

    def save(self, sheet: Sheet, replacing: str | None = None) -> str:
        if not sheet.lines:
            raise DuelhallError(f"This {TITLES[sheet.use]} is empty. Add some cards before you save it.")
        sheet = sheet.to_keep(self._catalog)
        return self._shelf.keep(sheet.deck(self._catalog), sheet.use, write_sheet(sheet), replacing)

    def replace_card(self, old: int, new: Card) -> list[str]:
        """In every saved list. Returns the names of those that had it."""
        holders = self._shelf.holding(old)
        for saved in holders:
            sheet = self.open(saved.use, saved.id).sheet
            lines = [
                SheetLine(new.passcode, new.name, line.copies, line.side, writing_of(new))
                if line.passcode == old
                else line
                for line in sheet.lines
            ]
            self.save(replace(sheet, lines=lines), saved.id)
        return [saved.name for saved in holders]


def built_in_sheets(use: ListUse) -> dict[str, Sheet]:
    if use == "horde":
        return {it.id: Sheet.of(use, it.deck, it.settings) for it in built_in_hordes()}
    if use == "cube":
        return {it.id: Sheet.of(use, Deck(it.name, it.cards)) for it in builtin.cubes()}
    return {it.id: Sheet.of(use, it.deck) for it in builtin.decks()} if use == "deck" else {}


def faces(deck: Deck) -> tuple[Card, ...]:
    ranked = sorted(dict.fromkeys(deck.main + deck.extra), key=lambda card: (not card.is_monster, -(card.atk or 0)))
    return (*ranked[1:2], *ranked[:1], *ranked[2:3])
