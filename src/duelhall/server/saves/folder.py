"""A folder of saved games: making a file whole before it has its name, and setting a damaged one aside."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from duelhall.cards.atomic import put_in_place
from duelhall.errors import DuelhallError
from duelhall.server.saves import damage
from duelhall.server.saves.file import DamagedSaveError, SaveError


class NoSuchGameError(DuelhallError):
    def __init__(self) -> None:
        super().__init__("There is no such game. It may have been deleted.")


def checked_id(game_id: str) -> str:
    if not re.fullmatch(r"[\w-]{1,64}", game_id):
        raise NoSuchGameError
    return game_id


class Folder:
    def __init__(self, place: Path) -> None:
        self._place = place

    def path(self, game_id: str) -> Path:
        return self._place / f"{checked_id(game_id)}.sqlite"

    def paths(self) -> list[Path]:
        return sorted(self._place.glob("*.sqlite"))

    @contextmanager
    def creating(self) -> Iterator[Path]:
        """The stem is the new game's id. It has another ending until it is whole, so nobody takes it for damaged."""
        path = self.path(secrets.token_hex(8))
        draft = path.with_suffix(".new")
        try:
            self._place.mkdir(parents=True, exist_ok=True)
            yield draft
            put_in_place(draft, path)
        except OSError as error:
            raise SaveError(f"The game could not be saved in {self._place}: {error.strerror}.") from error
        finally:
            with suppress(OSError):
                damage.remove(draft)

    @contextmanager
    def using(self, game_id: str) -> Iterator[Path]:
        """If the block finds the file damaged, it must have closed it."""
        path = self.path(game_id)
        if not path.is_file():
            raise DamagedSaveError(path, aside) if (aside := damage.whereabouts(path)) else NoSuchGameError()
        try:
            yield path
        except DamagedSaveError as error:
            damage.set_aside(path)
            raise DamagedSaveError(path, None if path.is_file() else damage.whereabouts(path)) from error

    def delete(self, game_id: str) -> None:
        with self.using(game_id) as path:
            try:
                damage.remove(path)
            except OSError as error:
                raise SaveError(f"The saved game {path} could not be deleted: {error.strerror}.") from error
