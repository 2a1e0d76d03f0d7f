"""The folder of saved games."""

import logging
import re
import secrets
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from duelhall.engine.game import Game, Watcher
from duelhall.errors import DuelhallError
from duelhall.server.games.company import Company
from duelhall.server.games.floor import Clock
from duelhall.server.games.match import Match
from duelhall.server.games.save import DamagedSaveError, Save, SaveError, Status
from duelhall.server.games.table import Table
from duelhall.server.messages import GameSummary

_log = logging.getLogger(__name__)


class NoSuchGameError(DuelhallError):
    def __init__(self) -> None:
        super().__init__("There is no such game. It may have been deleted.")


class Cabinet:
    def __init__(self, home: Path) -> None:
        self._folder = home / "games"
        self.on_finish: Callable[[str], None] = lambda game_id: None
        """Told the id of each game as it ends."""

    def create(self, match: Match, start: Callable[[Watcher], Game], company: Company | None = None) -> Table:
        """The table that it returns is closed: `open` its id to play."""
        game_id = secrets.token_hex(8)
        # Under another name until it is whole, so that nobody takes it for a damaged one.
        draft = self._path(game_id).with_suffix(".new")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with closing(Save(draft, create=True)) as save:
                table = Table.begin(game_id, save, match, start, company or Company())
            draft.replace(self._path(game_id))
        except OSError as error:
            raise SaveError(f"The game could not be saved in {self._folder}: {error.strerror}.") from error
        finally:
            with suppress(OSError):
                draft.unlink()
        return table

    def open(self, game_id: str, company: Company | None = None, clock: Clock = time.monotonic) -> Table:
        """The caller closes the table's save."""
        path = self._path(game_id)
        if not path.is_file():
            if (aside := path.with_suffix(".damaged")).is_file():
                raise DamagedSaveError(f"This saved game is damaged. It has been set aside as {aside}.")
            raise NoSuchGameError
        save = Save(path)
        try:
            table = Table.open(game_id, save, company or Company(), clock)
        except BaseException:
            save.close()
            raise
        table.on_finish = self.on_finish
        return table

    def delete(self, game_id: str) -> None:
        path = self._path(game_id)
        if not path.is_file():
            raise NoSuchGameError
        for ending in ("", "-wal", "-shm"):
            path.with_name(path.name + ending).unlink(missing_ok=True)

    def is_finished(self, game_id: str) -> bool:
        """A game that has been deleted, or is damaged, is."""
        path = self._path(game_id)
        status = self._status(path) if path.is_file() else None
        return status is None or status.finished

    def unfinished(self) -> list[GameSummary]:
        """Newest first. On the way, it sets damaged files aside."""
        found = [(status, path) for path in self._folder.glob("*.sqlite") if (status := self._status(path))]
        found.sort(key=lambda pair: -pair[0].played_at)
        return [status.summary for status, _ in found if status.summary and not status.finished]

    def damaged(self) -> list[Path]:
        """The files that have been set aside."""
        return sorted(self._folder.glob("*.damaged"))

    def _status(self, path: Path) -> Status | None:
        try:
            with closing(Save(path)) as save:
                status = save.status()
        except DamagedSaveError as error:
            with suppress(OSError):
                _log.warning("%s It is now %s.", error, path.replace(path.with_suffix(".damaged")))
        except SaveError as error:
            _log.warning("%s", error)
        else:
            if status.summary:
                status.summary.id = path.stem
            return status
        return None

    def _path(self, game_id: str) -> Path:
        if not re.fullmatch(r"[\w-]{1,64}", game_id):
            raise NoSuchGameError
        return self._folder / f"{game_id}.sqlite"
