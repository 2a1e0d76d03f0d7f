"""The user's own cards and rewordings: one JSON file each, under `forge` in the data folder."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from duelhall.cards import custom, names
from duelhall.cards.atomic import write_atomically
from duelhall.cards.card import Card
from duelhall.cards.custom import Design, Rewording, Writing
from duelhall.errors import DuelhallError

VERSION = 1
MOST_OWN_CARDS = 2000


@dataclass(frozen=True, slots=True)
class Writings:
    """By passcode."""

    cards: dict[int, Card] = field(default_factory=dict)
    rewordings: dict[int, Rewording] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    """Why each file that cannot be opened cannot. It is left as it is."""
    _by_name: dict[str, int] = field(default_factory=dict)

    def named(self, name: str) -> Card | None:
        return self.cards.get(self._by_name.get(names.folded(name), 0)) if self.cards else None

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

    def save(self, writing: Writing) -> None:
        path, own = self._path(custom.passcode_of(writing)), self.read()
        if len(own.cards) + len(own.rewordings) >= MOST_OWN_CARDS and not path.exists():
            raise DuelhallError(f"The Forge keeps at most {MOST_OWN_CARDS:,} cards. Delete some first.")
        try:
            write_atomically(path, json.dumps({"version": VERSION, "card": asdict(writing)}, indent=1).encode())
        except OSError as error:
            raise DuelhallError(f"The card could not be saved in {self._folder}: {error.strerror}.") from error
        finally:
            self._kept = (None, own)

    def delete(self, passcode: int) -> None:
        try:
            self._path(passcode).unlink()
        except FileNotFoundError:
            raise DuelhallError("You have no such card. It may have been deleted.") from None
        self._kept = (None, self._kept[1])

    def _path(self, passcode: int) -> Path:
        return self._folder / f"{passcode}.json"

    def _read_all(self) -> Writings:
        own = Writings()
        for path in sorted(self._folder.glob("*.json")):
            try:
                own.add(_open(path))
            except DuelhallError as error:
                own.faults.append(f"The card {path} could not be opened. {error}")
        return own


def _open(path: Path) -> Writing:
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] > VERSION:
            raise DuelhallError("It was saved by a newer Duelhall. Upgrade to open it.")
        [writing] = custom.from_json([stored["card"]])
    except OSError as error:
        raise DuelhallError(f"{error.strerror}.") from error
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise DuelhallError("It is damaged.") from error
    if str(custom.passcode_of(writing)) != path.stem:
        raise DuelhallError("It was changed outside the Forge.")
    return writing
