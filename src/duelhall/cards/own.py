"""The user's own cards and rewordings: one JSON file each, under `forge` in the data folder."""

import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from duelhall.cards import custom, names
from duelhall.cards.atomic import write_atomically
from duelhall.cards.card import Card
from duelhall.cards.custom import Design, Rewording, Writing
from duelhall.cards.passcodes import is_custom
from duelhall.errors import DuelhallError

VERSION = 2
MOST_OWN_CARDS = 2000


@dataclass(frozen=True, slots=True)
class OwnCard:
    """An edit gives a custom card a new passcode, and it is still the same card: it answers to all that it has had."""

    writing: Writing
    passcode: int
    earlier: tuple[int, ...] = ()
    deleted: bool = False
    """It is no longer offered. It can be brought back, and a list that is being edited still finds it."""


@dataclass(frozen=True, slots=True, eq=False)
class Writings:
    """By passcode."""

    cards: dict[int, Card] = field(default_factory=dict)
    rewordings: dict[int, Rewording] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    """Why each file that cannot be opened cannot. It is left as it is."""
    known_as: dict[int, OwnCard] = field(default_factory=dict)
    """The user's own, by earlier passcodes too, and with the deleted ones."""
    _by_name: dict[str, int] = field(default_factory=dict)

    @property
    def deleted(self) -> list[OwnCard]:
        return [it for passcode, it in self.known_as.items() if it.deleted and passcode == it.passcode]

    def named(self, name: str) -> Card | None:
        return self.cards.get(self._by_name.get(names.folded(name), 0)) if self.cards else None

    def latest(self, passcode: int) -> Card | None:
        """The user's custom card that has or had this passcode, as it now is."""
        own = self.known_as.get(passcode)
        if own is None or not isinstance(own.writing, Design):
            return None
        return self.cards.get(own.passcode) or custom.forged(own.writing)

    def has(self, writing: Writing, passcode: int) -> bool:
        return passcode in self.cards if isinstance(writing, Design) else self.rewordings.get(passcode) == writing

    def add(self, writing: Writing) -> None:
        if isinstance(writing, Design):
            card = custom.forged(writing)
            self.cards[card.passcode] = card
            self._by_name[names.folded(card.name)] = card.passcode
        else:
            self.rewordings[custom.passcode_of(writing)] = writing


class OwnCards:
    def __init__(self, home: Path) -> None:
        self._folder = home / "forge"
        self._kept: tuple[int | None, Writings] = (None, Writings())

    def read(self) -> Writings:
        """The same object until something is saved or deleted, by this program or another."""
        try:
            changed = self._folder.stat().st_mtime_ns
        except OSError:
            changed = 0
        kept = self._kept
        if kept[0] != changed:
            kept = self._kept = (changed, self._read_all())
        return kept[1]

    def save(self, writing: Writing, replacing: int | None = None) -> None:
        """`replacing` is any passcode of the card that this is an edit of."""
        passcode, own = custom.passcode_of(writing), self.read()
        edited, holder = own.known_as.get(replacing or passcode), own.known_as.get(passcode)
        if edited and not replacing and edited.passcode != passcode:
            # A new card that is just what another once was, as when both start from one example.
            edited = None
        if (edited is None or edited.deleted) and len(own.cards) + len(own.rewordings) >= MOST_OWN_CARDS:
            raise DuelhallError(f"The Forge keeps at most {MOST_OWN_CARDS:,} cards. Delete some first.")
        same = [it for it in (edited, holder) if it and (it is edited or it.passcode == passcode)]
        earlier = {number for it in same for number in (*it.earlier, it.passcode)} - {passcode}
        self._write(OwnCard(writing, passcode, tuple(sorted(earlier))))
        if holder and holder not in same:
            self._write(replace(holder, earlier=tuple(it for it in holder.earlier if it != passcode)))
        if edited and edited.passcode != passcode:
            self._remove(edited.passcode)

    def delete(self, passcode: int) -> None:
        self._write(replace(self._find(passcode), deleted=True))

    def erase(self, passcode: int) -> None:
        """Deletes a deleted card for good."""
        if not (found := self._find(passcode)).deleted:
            raise DuelhallError("That card has been brought back.")
        self._remove(found.passcode)

    def _find(self, passcode: int) -> OwnCard:
        if found := self.read().known_as.get(passcode):
            return found
        raise DuelhallError("You have no such card. It may have been deleted.")

    def _write(self, own: OwnCard) -> None:
        stored = {"version": VERSION, "card": asdict(own.writing), "earlier": own.earlier, "deleted": own.deleted}
        try:
            write_atomically(self._path(own.passcode), json.dumps(stored, indent=1).encode())
        except OSError as error:
            raise DuelhallError(f"The card could not be saved in {self._folder}: {error.strerror}.") from error
        finally:
            self._kept = (None, self._kept[1])

    def _remove(self, passcode: int) -> None:
        self._path(passcode).unlink(missing_ok=True)
        self._kept = (None, self._kept[1])

    def _path(self, passcode: int) -> Path:
        return self._folder / f"{passcode}.json"

    def _read_all(self) -> Writings:
        own = Writings()
        for path in sorted(self._folder.glob("*.json")):
            try:
                found = _open(path)
            except DuelhallError as error:
                own.faults.append(f"The card {path} could not be opened. {error}")
                continue
            own.known_as[found.passcode] = found
            for passcode in found.earlier:
                own.known_as.setdefault(passcode, found)
            if not found.deleted:
                own.add(found.writing)
        return own


def _open(path: Path) -> OwnCard:
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] > VERSION:
            raise DuelhallError("It was saved by a newer Duelhall. Upgrade to open it.")
        [writing] = custom.from_json([stored["card"]])
        earlier = tuple(filter(is_custom, stored.get("earlier", ())))
    except OSError as error:
        raise DuelhallError(f"{error.strerror}.") from error
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise DuelhallError("It is damaged.") from error
    if str(passcode := custom.passcode_of(writing)) != path.stem:
        raise DuelhallError("It was changed outside the Forge.")
    return OwnCard(writing, passcode, earlier, stored.get("deleted") is True)
