"""The user's saved decks, Hordes, cubes and collections: one JSON file each, under `decks` in the data folder."""

import builtins
import hashlib
import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import Literal, TypeVar, get_args

from pydantic import BaseModel, ConfigDict

from duelhall.cards.atomic import put_in_place, write_atomically
from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.custom import writing_of
from duelhall.cards.deck import Deck
from duelhall.cards.lists import CubeReading, Reading, read_cube, read_deck, read_horde
from duelhall.cards.lists.cubes import as_cube
from duelhall.cards.lists.listing import Entry, Listing, Section
from duelhall.cards.lists.markup import cards_before_ornaments
from duelhall.cards.lists.reading import as_deck, as_horde
from duelhall.errors import DuelhallError
from duelhall.home import data_folder

VERSION = 1

ListUse = Literal["deck", "horde", "cube", "collection"]
_Read = TypeVar("_Read", bound=Reading)


class NoSuchListError(DuelhallError):
    def __init__(self) -> None:
        super().__init__("There is no such saved deck.")


@dataclass(frozen=True, slots=True)
class Saved:
    id: str
    name: str
    use: ListUse = "deck"
    main: int = 0
    extra: int = 0
    side: int = 0
    """These three count the cards that were known when it was saved."""
    fault: str | None = None
    """Why it cannot be opened, if it cannot."""
    cover: int | None = None
    """The passcode of a card to show for it."""


class _File(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    version: int = VERSION
    name: str
    use: ListUse
    cards: dict[Section, list[tuple[int, str]]]
    """A passcode and a name for each copy."""
    original: bytes
    """The list as it was given, so that its unknown cards are found once the store has them."""
    cover: int | None = None


class Shelf:
    def __init__(self, folder: Path | None = None, within: str = "decks") -> None:
        self._home = folder or data_folder()
        self._folder = self._home / within

    @property
    def deleted(self) -> "Shelf":
        """The lists that can be brought back."""
        return Shelf(self._home, "decks/deleted")

    def save(self, name: str, data: bytes | str, catalog: Catalog | None = None, *, horde: bool = False) -> str:
        """Refuses what is no deck. Saving the same list under the same name again gives the same id."""
        deck = (read_horde if horde else read_deck)(data, catalog or Catalog.open(self._home), name).deck
        return self.keep(deck, "horde" if horde else "deck", data)

    def save_cube(self, name: str, data: bytes | str, catalog: Catalog | None = None) -> str:
        """Its Extra Deck monsters are kept, since each draft decides whether to use them."""
        cube = read_cube(data, catalog or Catalog.open(self._home), name, extra_deck=True)
        return self.keep(cube.deck, "cube", data)

    def keep(self, deck: Deck, use: ListUse, data: bytes | str, replacing: str | None = None) -> str:
        """`deck` is what `data` was read as. An edited list takes the id of the one that it is `replacing`."""
        original = data.encode(errors="replace") if isinstance(data, str) else data
        piles: dict[Section, tuple[Card, ...]] = {"main": deck.main, "extra": deck.extra, "side": deck.side}
        cards = {section: [(card.passcode, card.name) for card in pile] for section, pile in piles.items()}
        strongest = max(deck.main, key=lambda card: card.atk or 0, default=None)
        cover = strongest.passcode if strongest else None
        file = _File(name=deck.name, use=use, cards=cards, original=original, cover=cover)
        deck_id = replacing or self._id_for(file)
        try:
            write_atomically(self._path(deck_id), file.model_dump_json().encode())
        except OSError as error:
            raise DuelhallError(f"The {use} could not be saved in {self._folder}: {error.strerror}.") from error
        return deck_id

    def _id_for(self, file: _File) -> str:
        digest = hashlib.sha256(f"{file.use}\n{file.name}\n".encode() + file.original)
        while True:
            deck_id = digest.hexdigest()[:12]
            if not self._path(deck_id).exists():
                return deck_id
            with suppress(DuelhallError):
                there = self._open(deck_id)
                if (there.name, there.original) == (file.name, file.original):
                    return deck_id
            # That id's list has been edited since, or cannot be opened, and is not to be overwritten.
            digest.update(b"\n")

    def original(self, deck_id: str) -> tuple[str, bytes]:
        """Its name, and the list as it was given."""
        file = self._open(deck_id)
        return file.name, file.original

    def list(self) -> builtins.list[Saved]:
        """By name. A file that cannot be opened is listed with its fault, and hides no other."""
        saved = []
        for path in self._folder.glob("*.json"):
            try:
                file = self._open(path.stem)
                main, extra, side = (len(file.cards.get(section, ())) for section in get_args(Section))
                saved.append(Saved(path.stem, file.name, file.use, main, extra, side, cover=file.cover))
            except DuelhallError as error:
                saved.append(Saved(path.stem, path.name, fault=str(error)))
        return sorted(saved, key=lambda deck: (deck.name.casefold(), deck.id))

    def holding(self, passcode: int) -> builtins.list[Saved]:
        """The lists that have this card."""
        return [
            saved
            for saved in self.list()
            if not saved.fault and any(passcode == it for pile in self._open(saved.id).cards.values() for it, _ in pile)
        ]

    def load(self, deck_id: str, catalog: Catalog) -> Reading:
        file = self._open(deck_id)
        if file.use == "cube":
            return self.load_cube(deck_id, catalog)
        read, arrange = (read_deck, as_deck) if file.use == "deck" else (read_horde, as_horde)
        return _reread(file, catalog, read, arrange)

    def load_cube(self, cube_id: str, catalog: Catalog, *, extra_deck: bool = False) -> CubeReading:
        """A saved deck or Horde serves as a cube too."""
        read, arrange = partial(read_cube, extra_deck=True), partial(as_cube, extra_deck=True)
        whole = _reread(self._open(cube_id), catalog, read, arrange)
        return whole if extra_deck else whole.without_extra_deck()

    def delete(self, deck_id: str) -> None:
        """It can be restored by this id. A different list that was deleted under the same one is given another."""
        path, deleted = self._existing(deck_id), self.deleted
        deleted._folder.mkdir(exist_ok=True)
        if (place := deleted._path(deck_id)).exists() and place.read_bytes() != path.read_bytes():
            put_in_place(place, deleted._path(token_hex(6)))
        put_in_place(path, place)

    def restore(self, deck_id: str) -> None:
        """It has its old id again, unless a different list has taken that."""
        path, place = self.deleted._existing(deck_id), self._path(deck_id)
        is_taken = place.exists() and place.read_bytes() != path.read_bytes()
        put_in_place(path, self._path(token_hex(6)) if is_taken else place)

    def erase(self, deck_id: str) -> None:
        """Deletes a deleted list for good."""
        self.deleted._existing(deck_id).unlink()

    def _existing(self, deck_id: str) -> Path:
        if not (path := self._path(deck_id)).exists():
            raise NoSuchListError()
        return path

    def _path(self, deck_id: str) -> Path:
        if not re.fullmatch(r"[\w-]{1,64}", deck_id):
            raise NoSuchListError()
        return self._folder / f"{deck_id}.json"

    def _open(self, deck_id: str) -> _File:
        path = self._path(deck_id)
        try:
            stored = path.read_bytes()
            if json.loads(stored)["version"] > VERSION:
                raise DuelhallError(f"The deck {path} was saved by a newer Duelhall. Upgrade to open it.")
            return _without_cover_cards(_File.model_validate_json(stored))
        except FileNotFoundError:
            raise NoSuchListError() from None
        except OSError as error:
            raise DuelhallError(f"The saved deck {path} could not be read: {error.strerror}.") from error
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise DuelhallError(f"The saved deck {path} is damaged.") from error


def _without_cover_cards(file: _File) -> _File:
    """The first release took the cover cards at the end of an MDPro3 file for the last of its Side Deck."""
    if listed := cards_before_ornaments(file.original):
        piles = file.cards
        if file.use == "deck":
            del piles.get("side", [])[listed["side"] :]
        else:
            del piles.get("main", [])[sum(listed.values()) - len(piles.get("extra", ())) :]
    return file


def _reread(
    file: _File,
    catalog: Catalog,
    read: Callable[[bytes, Catalog, str], _Read],
    arrange: Callable[[Listing, Catalog, str], _Read],
) -> _Read:
    entries = [
        Entry(None, section, passcode=passcode, name=name)
        for section, cards in file.cards.items()
        for passcode, name in cards
    ]
    try:
        fresh = read(file.original, catalog, file.name)
    except DuelhallError:
        if not entries:
            raise
        return arrange(Listing(entries), catalog, file.name)
    if _size(fresh) >= len(entries):
        return fresh
    # A card was renamed or renumbered since. Its passcode and name together still find it.
    carried = {writing_of(card) for card in fresh.deck.cards}
    kept = arrange(Listing(entries, writings=[*filter(None, carried)]), catalog, file.name)
    if _size(kept) <= _size(fresh):
        return fresh
    unknown = [problem for problem in fresh.problems if problem.kind == "unknown"]
    was_whole = _size(fresh) + sum(problem.copies for problem in unknown) == len(entries)
    return kept if was_whole else replace(kept, problems=[*unknown, *kept.problems])


def _size(reading: Reading) -> int:
    return len(reading.deck.cards)
