"""The folder of finished games: for each a replay, and a small record for the list."""

import hashlib
import json
import logging
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from duelhall.cards.atomic import write_atomically
from duelhall.engine.play.position import PositionError
from duelhall.errors import DuelhallError
from duelhall.server import background
from duelhall.server.games import finished
from duelhall.server.games.save import Save
from duelhall.server.games.saved_games import SavedGames
from duelhall.server.history import replay_file
from duelhall.server.history.challenge_link import Challenge
from duelhall.server.history.challenges import challenge_of
from duelhall.server.history.messages import FinishedGame, History, HistoryEntry, WinsAndLosses
from duelhall.server.history.retelling import retell
from duelhall.server.saves.file import SaveError
from duelhall.server.saves.folder import NoSuchGameError, checked_id

_log = logging.getLogger(__name__)

VERSION = 1
_UNREADABLE = "unreadable"
_MOST_FILING = 4
"""At once, since hints and bots wait their turn in the same process."""
_LONG_REPLAY = 50_000
"""Bytes, packed. A longer one is unpacked in the background."""


class StillPlayingError(DuelhallError):
    def __init__(self) -> None:
        super().__init__("That game is not finished yet. It comes to History once it is.")


@dataclass(frozen=True, slots=True)
class _Filed:
    game: FinishedGame
    filed_at: float
    ending: str | None
    """Tells this ending from another that follows an undo. None for a replay that came from a file."""
    challenge: Challenge | None = None
    version: int = VERSION

    def entry(self, game_id: str) -> HistoryEntry:
        return HistoryEntry(game_id, self.game, self.ending is None, self.challenge is not None)


_FILED = TypeAdapter(_Filed)


class Archive:
    def __init__(self, home: Path, games: SavedGames) -> None:
        self._folder, self._games = home / "history", games
        self._turn = threading.RLock()
        self._compared = finished.Finished(self._folder)
        """The saves that were last seen to end as their records do."""
        self._filing: dict[str, Future[None]] = {}
        self._failed: dict[str, str] = {}

    def file_soon(self, game_id: str) -> None:
        """Without holding up the last move. If this fails, the list says why."""
        with self._turn:
            self._failed.pop(game_id, None)
            filing = self._filing[game_id] = Future()
            job = background.submit(_retold_from, self._save_path(game_id))
            job.add_done_callback(lambda _: self._file_retold(game_id, job, filing))

    def _file_retold(self, game_id: str, job: background.Job[tuple[_Filed, bytes]], filing: Future[None]) -> None:
        with self._turn:
            try:
                self._file(game_id, *job.result())
            except DuelhallError as error:
                self._failed[game_id] = str(error)
            finally:
                if self._filing.get(game_id) is filing:
                    del self._filing[game_id]
                filing.set_result(None)

    def history(self, wait_seconds: float | None = None) -> History:
        """It waits for the games that are being filed: with None, for as long as that takes."""
        while True:
            wait([*self._filing.values()], wait_seconds)
            with self._turn:
                history = self._listed()
            if not history.filing or wait_seconds is not None:
                return history

    def _listed(self) -> History:
        entries, notices, unfiled = [], [], 0
        known, compared = self._compared.read(), dict[str, finished.Stamp]()
        for game_id in sorted({it.stem for it in (*self._games.folder.paths(), *self._folder.glob("*.json"))}):
            try:
                stamp = finished.stamp(self._save_path(game_id))
                filed = self._read(game_id, can_be_remade=True) if stamp and known.get(game_id) == stamp else None
                filed = filed or self._up_to_date(game_id)
            except (StillPlayingError, NoSuchGameError):
                continue
            except DuelhallError as error:
                notices.append(str(error))
                continue
            if filed:
                entries.append((filed.filed_at, filed.entry(game_id)))
                compared |= {game_id: stamp} if stamp else {}
            elif game_id in self._failed:
                notices.append(self._failed[game_id])
            else:
                unfiled += 1
                if game_id not in self._filing and len(self._filing) < _MOST_FILING:
                    self.file_soon(game_id)
        if compared != known:
            self._compared.write(compared)
        if not unfiled:
            # The next list tries them again.
            self._failed.clear()
        newest_first = [entry for _, entry in sorted(entries, key=lambda pair: -pair[0])]
        own = [it.game for it in newest_first if not it.imported and it.game.viewer is not None]
        by_deck, by_horde = _tally(own, lambda it: it.deck), _tally(own, lambda it: it.horde)
        return History(newest_first, by_deck, by_horde, notices, unfiled)

    def ids(self) -> set[str]:
        """Of all that is filed, whole or not, and of the finished games that are yet to be."""
        found = {it.stem for suffix in (".json", replay_file.SUFFIX) for it in self._folder.glob(f"*{suffix}")}
        for path in self._games.folder.paths():
            with suppress(SaveError), closing(Save(path)) as save:
                found = found | {path.stem} if save.status().finished else found - {path.stem}
        return found

    def damage(self, game_id: str) -> str | None:
        """What is wrong with the files of a game that has been filed. The list mends it if it can, without a word."""
        line, replay = self._path(game_id, ".json"), self._path(game_id, replay_file.SUFFIX)
        if line.is_file() != replay.is_file():
            return None if self._save_path(game_id).is_file() else f"{replay if line.is_file() else line} is missing."
        try:
            if self._read(game_id, can_be_remade=False):
                replay_file.unpack(replay.read_bytes(), most=None)
        except DuelhallError as error:
            return str(error)
        return None

    def packed(self, game_id: str) -> tuple[FinishedGame, bytes]:
        return self._filed(game_id).game, self._path(game_id, replay_file.SUFFIX).read_bytes()

    def replay(self, game_id: str) -> bytes:
        """A `Replay`, as JSON."""
        packed = self.packed(game_id)[1]
        try:
            return _for_the_page(packed)
        except DuelhallError:
            if not self._save_path(game_id).is_file() or not self.damage(game_id):
                raise
        self._unfile(game_id)
        return _for_the_page(self.packed(game_id)[1])

    def challenge(self, game_id: str) -> Challenge:
        if challenge := self._filed(game_id).challenge:
            return challenge
        raise DuelhallError("A challenge is made from a game against the Horde that was played here.")

    def bring(self, data: bytes) -> HistoryEntry:
        """The same replay brought twice is kept once."""
        replay = replay_file.unpack(data)
        packed, filed = replay_file.pack(replay), _Filed(replay.game, time.time(), None)
        game_id = f"file-{hashlib.sha256(packed).hexdigest()[:16]}"
        with self._turn:
            self._write(game_id, filed, packed)
        return filed.entry(game_id)

    def delete(self, game_id: str) -> None:
        with self._turn:
            self._up_to_date(game_id)
            # The save goes first, or the game would be filed again from it.
            with suppress(NoSuchGameError):
                self._games.delete(game_id)
            self._unfile(game_id)

    def _filed(self, game_id: str) -> _Filed:
        """Files it now if need be, while the list goes on answering."""
        if filing := self._filing.get(game_id):
            filing.result()
        if not (filed := self._up_to_date(game_id)):
            filed, packed = _retold_from(self._save_path(game_id))
            self._file(game_id, filed, packed)
        return filed

    def _up_to_date(self, game_id: str) -> _Filed | None:
        """None for a game that has ended and is yet to be filed. It takes out one whose ending has been undone."""
        with self._turn:
            path = self._save_path(game_id)
            filed = self._read(game_id, can_be_remade=path.is_file())
            # A save that is gone or damaged leaves its replay as it is. The first page names a damaged one.
            with suppress(SaveError), closing(Save(path)) as save:
                if not save.status().finished:
                    self._unfile(game_id)
                    raise StillPlayingError
                if filed is None or _ending(save) not in (filed.ending, _UNREADABLE):
                    return None
            if filed is None:
                raise NoSuchGameError
            return filed

    def _file(self, game_id: str, filed: _Filed, packed: bytes) -> None:
        with self._turn, closing(Save(self._save_path(game_id))) as save:
            # Since it was retold it may have been deleted, or its ending undone.
            if save.status().finished and _ending(save) == filed.ending:
                self._write(game_id, filed, packed)

    def _write(self, game_id: str, filed: _Filed, packed: bytes) -> None:
        try:
            write_atomically(self._path(game_id, replay_file.SUFFIX), packed)
            write_atomically(self._path(game_id, ".json"), _FILED.dump_json(filed))
        except OSError as error:
            raise DuelhallError(f"A replay could not be saved in {self._folder}: {error.strerror}.") from error

    def _read(self, game_id: str, can_be_remade: bool) -> _Filed | None:
        path = self._path(game_id, ".json")
        if not path.is_file() or not self._path(game_id, replay_file.SUFFIX).is_file():
            return None
        try:
            stored = path.read_bytes()
            if json.loads(stored)["version"] > VERSION:
                raise DuelhallError(f"{path} was written by a newer Duelhall. Upgrade to see that game.")
            return _FILED.validate_json(stored)
        except (OSError, ValueError, LookupError, TypeError, RecursionError) as error:
            if can_be_remade:
                return None
            raise DuelhallError(f"{path} is damaged. The replay beside it may still open as a file.") from error

    def _unfile(self, game_id: str) -> None:
        for suffix in (".json", replay_file.SUFFIX):
            self._path(game_id, suffix).unlink(missing_ok=True)

    def _path(self, game_id: str, suffix: str) -> Path:
        return self._folder / f"{checked_id(game_id)}{suffix}"

    def _save_path(self, game_id: str) -> Path:
        return self._games.folder.path(game_id)


def _for_the_page(packed: bytes) -> bytes:
    return background.submit(_unpacked, packed).result() if len(packed) > _LONG_REPLAY else _unpacked(packed)


def _unpacked(packed: bytes) -> bytes:
    return replay_file.for_the_page(replay_file.unpack(packed, most=None))


def _retold_from(path: Path) -> tuple[_Filed, bytes]:
    with closing(Save(path)) as save:
        return _retold(save)


def _retold(save: Save) -> tuple[_Filed, bytes]:
    try:
        ending, replay, challenge = _ending(save), retell(save), challenge_of(save)
    except Exception as error:
        if not isinstance(error, DuelhallError):
            _log.exception("%s cannot be retold", save.path)
        cause = error if isinstance(error, DuelhallError) else "The fault is Duelhall’s own."
        raise DuelhallError(f"No replay could be made of the finished game {save.path}. {cause}") from error
    return _Filed(replay.game, replay.game.finished_at, ending, challenge), replay_file.pack(replay)


def _ending(save: Save) -> str:
    with suppress(PositionError):
        if step := save.step():
            last = json.dumps([step.number, save.position(step.position).state])
            return hashlib.sha256(last.encode()).hexdigest()[:16]
    return _UNREADABLE


def _tally(games: Iterable[FinishedGame], by: Callable[[FinishedGame], str]) -> list[WinsAndLosses]:
    """Most played first."""
    found: dict[str, WinsAndLosses] = {}
    for game in games:
        if name := by(game):
            tally = found.setdefault(name, WinsAndLosses(name))
            tally.wins += game.result.won
            tally.losses += not game.result.won
    return sorted(found.values(), key=lambda it: (-it.wins - it.losses, it.name))
