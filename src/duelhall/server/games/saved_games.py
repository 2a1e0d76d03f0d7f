"""The saved games of a data folder, as tables."""

import logging
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path

from duelhall.engine.model.game import Game, Watcher
from duelhall.errors import DuelhallError
from duelhall.server.clock import Clock
from duelhall.server.faults.blame import culprit
from duelhall.server.games import finished
from duelhall.server.games.company import Company
from duelhall.server.games.match import Match
from duelhall.server.games.save import Save, Status
from duelhall.server.games.table import Table
from duelhall.server.messages import GameSummary
from duelhall.server.saves.file import DamagedSaveError, SaveError
from duelhall.server.saves.folder import Folder, NoSuchGameError

_log = logging.getLogger(__name__)


class SavedGames:
    def __init__(self, home: Path, folder: str = "games") -> None:
        self.folder = Folder(home / folder)
        self._finished = finished.Finished(home / folder)
        self.on_finish: Callable[[str], None] = lambda game_id: None
        """Told the id of each game as it ends."""

    def create(self, match: Match, start: Callable[[Watcher], Game], company: Company | None = None) -> Table:
        """The table that it returns is closed: `open` its id to play."""
        try:
            with self.folder.creating() as draft, closing(Save(draft, create=True)) as save:
                table = Table.begin(draft.stem, save, match, start, company or Company())
                save.file.gather()
        except DuelhallError:
            raise
        except Exception as error:
            _log.exception("A game could not begin")
            where = f", in playing {piece.card.name}" if match.alone and (piece := culprit(error)) else ""
            raise DuelhallError(f"Duelhall failed to begin that game{where}. Try again, for a new shuffle.") from error
        return table

    def open(self, game_id: str, company: Company | None = None, clock: Clock = time.monotonic) -> Table:
        """The caller closes the table's save."""
        with self.folder.using(game_id) as path, ExitStack() as on_failure:
            table = Table.open(game_id, on_failure.enter_context(closing(Save(path))), company or Company(), clock)
            table.save.file.upgrade()
            on_failure.pop_all()
        table.on_finish = self.on_finish
        return table

    def delete(self, game_id: str) -> None:
        self.folder.delete(game_id)

    def is_finished(self, game_id: str) -> bool:
        """A game that has been deleted, or is damaged, is. One that cannot be read just now is not."""
        try:
            return self._status(game_id).finished
        except DuelhallError as error:
            return isinstance(error, DamagedSaveError | NoSuchGameError)

    def is_under_way(self, game_id: str) -> bool:
        """Whether someone has made a move in it, and it is not over."""
        with suppress(DuelhallError), self.folder.using(game_id) as path, closing(Save(path)) as save:
            step = save.step()
            return bool(step and any(it is not None for it in step.back_to)) and not save.status().finished
        return False

    def unfinished(self) -> list[GameSummary]:
        return self.survey()[0]

    def survey(self) -> tuple[list[GameSummary], list[str]]:
        """The unfinished games, newest first, and what to say of any that cannot be read. It sets damage aside."""
        known, over, going, troubles = self._finished.read(), {}, [], []
        for path in self.folder.paths():
            stamp, game_id = finished.stamp(path), path.stem
            try:
                if (stamp is None or known.get(game_id) != stamp) and not (status := self._status(game_id)).finished:
                    going += [(status.played_at, replace(status.summary, id=game_id))] if status.summary else []
                elif stamp:
                    over[game_id] = stamp
            except SaveError as error:
                troubles += [str(error)] if path.is_file() else []
            except NoSuchGameError:
                continue
        if over != known:
            self._finished.write(over)
        if len(troubles) > 1:
            troubles = [f"{troubles[0]} {len(troubles) - 1} more cannot be opened either."]
        return [summary for _, summary in sorted(going, key=lambda pair: -pair[0])], troubles

    def _status(self, game_id: str) -> Status:
        with self.folder.using(game_id) as path, closing(Save(path)) as save:
            return save.status()
