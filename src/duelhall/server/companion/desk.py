"""The folder of companion games, and everything that can be asked of them."""

import logging
import os
import re
import secrets
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from duelhall.cards.atomic import put_in_place
from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.engine.verbs.hand_tools.asking import MOST_POINTS
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.companion.cards import typed_monster, typed_spell
from duelhall.formats.solitaire.companion.start import paper_horde
from duelhall.formats.solitaire.settings import Settings
from duelhall.server import storage
from duelhall.server.companion import messages
from duelhall.server.companion.messages import CompanionSummary, NewCompanion, Saying, Standing
from duelhall.server.companion.notebook import DamagedNotebookError, Head, Notebook, NotebookError, opened
from duelhall.server.companion.run import Run
from duelhall.server.faults import reports
from duelhall.server.faults.blame import FAULT, culprit
from duelhall.server.games.cabinet import NoSuchGameError
from duelhall.server.messages import Fault

_log = logging.getLogger(__name__)

MOVED_ON = "This game has moved on since the page last saw it. Here it is as it now stands."
HIGHEST_LEVEL = 13


class _FailedError(DuelhallError):
    def __init__(self, error: Exception, run: Run) -> None:
        super().__init__(FAULT)
        self.error, self.run = error, run


class Desk:
    """It holds nothing between requests, so a refusal or a fault leaves a game just as its file has it."""

    def __init__(self, home: Path, catalog: Catalog, find_horde: Callable[[str], Deck]) -> None:
        self._folder, self._catalog, self._find_horde = home / "companion", catalog, find_horde
        self._reports = reports.Reports(home)

    def create(self, setup: NewCompanion) -> CompanionSummary:
        # Every setting is saved, so that a later change of a default leaves this game as it is.
        setup = NewCompanion(setup.horde, Settings.parse(setup.settings).as_dict(), setup.paper_cards)
        name, cards = self._horde(setup)
        game_id = secrets.token_hex(8)
        # Under another name until it is whole, so that nobody takes it for a damaged one.
        draft = self._path(game_id).with_suffix(".new")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with opened(draft, Head(setup, name, secrets.token_hex(16))) as notebook:
                Run(notebook).begin(cards, os.environ.get("DUELHALL_SEED") or secrets.token_hex(16))
            put_in_place(draft, self._path(game_id))
        except OSError as error:
            raise NotebookError(f"The game could not be saved in {self._folder}: {error.strerror}.") from error
        finally:
            with suppress(OSError):
                storage.remove(draft)
        return self._summary(self._path(game_id))

    def games(self) -> list[CompanionSummary]:
        """The latest played first. On the way, it sets damaged files aside."""
        found = []
        for path in self._folder.glob("*.sqlite"):
            try:
                found.append((path.stat().st_mtime_ns, self._summary(path)))
            except (NotebookError, OSError) as error:
                _log.warning("%s", error)
        return [summary for _, summary in sorted(found, key=lambda pair: -pair[0])]

    def standing(self, game_id: str) -> Standing:
        with self._playing(game_id) as (_, run):
            return run.standing()

    def say(self, game_id: str, saying: Saying) -> Standing:
        try:
            with self._playing(game_id) as (notebook, run):
                if saying.number != notebook.number:
                    return _moved_on(run)
                run.hear(saying, self._card(saying.card, run) if saying.card else None)
                return run.standing()
        except _FailedError as failed:
            return replace(self.standing(game_id), fault=self._report(game_id, failed))

    def assist(self, game_id: str, report_id: str) -> Standing:
        if (card := reports.read(self._reports.find(report_id)).card) is None:
            raise DuelhallError("No card has failed, so there is none to play as assisted.")
        with self._playing(game_id) as (notebook, run):
            run.play_by_hand(card)
            return replace(run.standing(), notice=None, fault=Fault(notebook.number, card.name, "assisted", report_id))

    def undo(self, game_id: str, number: int) -> Standing:
        with self._playing(game_id) as (notebook, run):
            if number != notebook.number:
                return _moved_on(run)
            run.undo()
            return run.standing()

    def delete(self, game_id: str) -> None:
        storage.remove(self._existing(game_id))

    @contextmanager
    def _playing(self, game_id: str) -> Iterator[tuple[Notebook, Run]]:
        with _opened_or_set_aside(self._existing(game_id)) as notebook:
            run = Run(notebook)
            run.resume()
            try:
                yield notebook, run
            except (DuelhallError, OSError, sqlite3.Error):
                raise
            except Exception as error:
                _log.exception("Companion game %s failed", game_id)
                raise _FailedError(error, run) from error

    def _report(self, game_id: str, failed: _FailedError) -> Fault:
        card = piece.card if (piece := culprit(failed.error)) else None
        report = self._reports.file(game_id, failed.error, card, failed.run.situation())
        return Fault(0, card.name if card else None, "offered" if card else "no card", report)

    def _horde(self, setup: NewCompanion) -> tuple[str, Sequence[Card]]:
        if setup.horde is None:
            return "Your paper Horde", paper_horde(setup.paper_cards)
        deck = self._find_horde(setup.horde)
        return deck.name, [*deck.main, *deck.extra]

    def _card(self, named: messages.NamedCard, run: Run) -> Card:
        match named:
            case messages.TypedSpell():
                return typed_spell()
            case messages.TypedMonster(atk, defense, level, attribute, flip):
                if not (0 <= atk <= MOST_POINTS and 0 <= defense <= MOST_POINTS):
                    raise DuelhallError(f"ATK and DEF are whole numbers from 0 to {MOST_POINTS:,}.")
                if not 0 <= level <= HIGHEST_LEVEL:
                    raise DuelhallError(f"A Level is a whole number from 0 to {HIGHEST_LEVEL}.")
                return typed_monster(atk, defense, level, attribute, flip)
            case messages.RecentCard(key):
                card = run.recent().get(key)
            case messages.SearchedCard(passcode):
                card = self._catalog.by_passcode(passcode)
        if card is None:
            raise DuelhallError("That card is not known here. Search again, or type its numbers.")
        return card

    def _summary(self, path: Path) -> CompanionSummary:
        with _opened_or_set_aside(path) as notebook:
            summary = notebook.summary()
        summary.id = path.stem
        return summary

    def _path(self, game_id: str) -> Path:
        return self._folder / f"{game_id}.sqlite"

    def _existing(self, game_id: str) -> Path:
        if not re.fullmatch(r"[\w-]{1,64}", game_id):
            raise NoSuchGameError
        if not (path := self._path(game_id)).is_file():
            raise DamagedNotebookError(where) if (where := storage.whereabouts(path)) else NoSuchGameError()
        return path


@contextmanager
def _opened_or_set_aside(path: Path) -> Iterator[Notebook]:
    try:
        with opened(path) as notebook:
            yield notebook
    except DamagedNotebookError as error:
        storage.set_aside(path)
        raise DamagedNotebookError(storage.whereabouts(path) or str(error)) from error


def _moved_on(run: Run) -> Standing:
    """For a second tap, or a second phone: nothing is done, and the page catches up."""
    standing = run.standing()
    standing.notice = MOVED_ON
    return standing
