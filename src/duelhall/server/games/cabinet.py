"""The folder of saved games."""

import logging
import re
import secrets
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path

from duelhall.cards.atomic import put_in_place
from duelhall.engine.game import Game, Watcher
from duelhall.errors import DuelhallError
from duelhall.server import storage
from duelhall.server.faults.blame import culprit
from duelhall.server.games import finished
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
    def __init__(self, home: Path, folder: str = "games") -> None:
        self._folder = home / folder
        self._finished = finished.Finished(self._folder)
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
                save.gather()
            put_in_place(draft, self._path(game_id))
        except OSError as error:
            raise SaveError(f"The game could not be saved in {self._folder}: {error.strerror}.") from error
        except DuelhallError:
            raise
        except Exception as error:
            _log.exception("A game could not begin")
            where = f", in playing {piece.card.name}" if match.alone and (piece := culprit(error)) else ""
            raise DuelhallError(f"Duelhall failed to begin that game{where}. Try again, for a new shuffle.") from error
        finally:
            with suppress(OSError):
                storage.remove(draft)
        return table

    def open(self, game_id: str, company: Company | None = None, clock: Clock = time.monotonic) -> Table:
        """The caller closes the table's save."""
        path = self._path(game_id)
        if not path.is_file():
            raise DamagedSaveError(where) if (where := storage.whereabouts(path)) else NoSuchGameError()
        try:
            with ExitStack() as on_failure:
                save = on_failure.enter_context(closing(Save(path)))
                table = Table.open(game_id, save, company or Company(), clock)
                on_failure.pop_all()
        except DamagedSaveError as error:
            storage.set_aside(path)
            raise DamagedSaveError(storage.whereabouts(path) or str(error)) from error
        table.on_finish = self.on_finish
        return table

    def delete(self, game_id: str) -> None:
        path = self._path(game_id)
        if not path.is_file():
            raise NoSuchGameError
        try:
            storage.remove(path)
        except OSError as error:
            raise SaveError(f"The saved game {path} could not be deleted: {error.strerror}.") from error

    def is_finished(self, game_id: str) -> bool:
        """A game that has been deleted, or is damaged, is. One that cannot be read just now is not."""
        path = self._path(game_id)
        try:
            return not path.is_file() or self._status(path).finished
        except SaveError as error:
            return isinstance(error, DamagedSaveError)

    def unfinished(self) -> list[GameSummary]:
        return self.survey()[0]

    def survey(self) -> tuple[list[GameSummary], list[str]]:
        """The unfinished games, newest first, and what to say of any that cannot be read. It sets damage aside."""
        known, over, going, troubles = self._finished.read(), {}, [], []
        for path in sorted(self._folder.glob("*.sqlite")):
            stamp = finished.stamp(path)
            try:
                if (stamp is None or known.get(path.stem) != stamp) and not (status := self._status(path)).finished:
                    going += [(status.played_at, replace(status.summary, id=path.stem))] if status.summary else []
                elif stamp:
                    over[path.stem] = stamp
            except SaveError as error:
                troubles += [str(error)] if path.is_file() else []
        if over != known:
            self._finished.write(over)
        if len(troubles) > 1:
            troubles = [f"{troubles[0]} {len(troubles) - 1} more cannot be opened either."]
        return [summary for _, summary in sorted(going, key=lambda pair: -pair[0])], troubles

    def _status(self, path: Path) -> Status:
        try:
            with closing(Save(path)) as save:
                return save.status()
        except DamagedSaveError:
            storage.set_aside(path)
            raise

    def _path(self, game_id: str) -> Path:
        if not re.fullmatch(r"[\w-]{1,64}", game_id):
            raise NoSuchGameError
        return self._folder / f"{game_id}.sqlite"
