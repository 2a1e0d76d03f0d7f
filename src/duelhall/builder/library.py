"""The Hordes to choose from, built in and saved, and keeping an edited list on the shelf."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count
from threading import Lock

from duelhall.builder.files import SheetReading, read_sheet, write_sheet
from duelhall.builder.sheet import TITLES, ListUse, Sheet
from duelhall.builder.words import counted
from duelhall.cards import builtin
from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.cards.lists.listing import LONGEST_NAME
from duelhall.cards.shelf import NoSuchListError, Saved, Shelf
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
    editing = Lock()
    """Held from seeing that a list or a card is as an edit found it until that edit is saved."""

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

    def free_name(self, sheet: Sheet, mark: str = "") -> str:
        """Its own, unless a list of its use has that: then "Dusk (2)", or with a mark "Dusk (copy)"."""
        others: list[Sheet | Saved] = [*built_in_sheets(sheet.use).values(), *self._shelf.list()]
        taken = {it.name.casefold() for it in others if it.use == sheet.use}
        stem = re.sub(r" \((copy|copy \d+|\d{1,2})\)$", "", sheet.title)[: LONGEST_NAME - 12]
        marks = chain([mark] if mark else [], (f"{mark} {number}".strip() for number in count(2)))
        return next(it for it in chain([sheet.title], (f"{stem} ({it})" for it in marks)) if it.casefold() not in taken)

    def holding(self, passcode: int) -> list[tuple[str, Sheet]]:
        """The saved lists that have this card, with their ids."""
        held = []
        for saved in self._shelf.holding(passcode):
            with suppress(DuelhallError):
                held.append((saved.id, self.open(saved.use, saved.id).sheet))
        return held

    def replace_card(self, old: int, new: Card) -> list[str]:
        """In every saved list, and in those that can be brought back. Returns the names of the first."""
        Library(self._shelf.deleted, self._catalog)._replace_card(old, new)
        return self._replace_card(old, new)

    def _replace_card(self, old: int, new: Card) -> list[str]:
        holders = self.holding(old)
        for list_id, sheet in holders:
            self.save(sheet.with_card(old, new), list_id)
        return [sheet.title for _, sheet in holders]


def built_in_sheets(use: ListUse) -> dict[str, Sheet]:
    if use == "horde":
        return {it.id: Sheet.of(use, it.deck, it.settings) for it in built_in_hordes()}
    if use == "cube":
        return {it.id: Sheet.of(use, Deck(it.name, it.cards)) for it in builtin.cubes()}
    return {it.id: Sheet.of(use, it.deck) for it in builtin.decks()} if use == "deck" else {}


def faces(deck: Deck) -> tuple[Card, ...]:
    ranked = sorted(dict.fromkeys(deck.main + deck.extra), key=lambda card: (not card.is_monster, -(card.atk or 0)))
    return (*ranked[1:2], *ranked[:1], *ranked[2:3])
