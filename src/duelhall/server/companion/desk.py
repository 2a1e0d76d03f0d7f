"""The folder of companion games, and everything that can be asked of them."""

import logging
import os
import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.engine.operations.hand_tools.asking import MOST_POINTS
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.companion.cards import typed_monster, typed_spell
from duelhall.formats.solitaire.companion.start import paper_horde
from duelhall.formats.solitaire.settings import Settings
from duelhall.server.companion import messages
from duelhall.server.companion.messages import CompanionSummary, NewCompanion, Saying, Standing
from duelhall.server.companion.notebook import Head, Notebook
from duelhall.server.companion.paper_game import PaperGame
from duelhall.server.faults import reports
from duelhall.server.faults.blame import FAULT, culprit
from duelhall.server.messages import Fault
from duelhall.server.saves.folder import Folder

_log = logging.getLogger(__name__)

MOVED_ON = "This game has moved on since the page last saw it. Here it is as it now stands."
HIGHEST_LEVEL = 13


class _FailedError(DuelhallError):
    def __init__(self, error: Exception, game: PaperGame) -> None:
        super().__init__(FAULT)
        self.error, self.game = error, game


class Desk:
    """It holds nothing between requests, so a refusal or a fault leaves a game just as its file has it."""

    def __init__(self, home: Path, catalog: Catalog, find_horde: Callable[[str], Deck]) -> None:
        self._folder, self._catalog, self._find_horde = Folder(home / "companion"), catalog, find_horde
        self._reports = reports.Reports(home)
        self._turn = threading.Lock()
        """So that two phones' taps cannot both answer one question."""

    def create(self, setup: NewCompanion) -> CompanionSummary:
        # Every setting is saved, so that a later change of a default leaves this game as it is.
        setup = NewCompanion(setup.horde, Settings.parse(setup.settings).as_dict(), setup.paper_cards)
        name, cards = self._horde(setup)
        head = Head(setup, name, secrets.token_hex(16))
        with self._folder.creating() as draft, closing(Notebook(draft, head)) as notebook:
            PaperGame(notebook).begin(cards, os.environ.get("DUELHALL_SEED") or secrets.token_hex(16))
            notebook.commit()
            notebook.file.gather()
        return self._summary(draft.stem)

    def games(self) -> list[CompanionSummary]:
        """The latest played first. On the way, it sets damaged files aside."""
        found = []
        for path in self._folder.paths():
            try:
                found.append((path.stat().st_mtime_ns, self._summary(path.stem)))
            except (DuelhallError, OSError) as error:
                _log.warning("%s", error)
        return [summary for _, summary in sorted(found, key=lambda pair: -pair[0])]

    def standing(self, game_id: str) -> Standing:
        with self._playing(game_id) as (_, game):
            return game.standing()

    def say(self, game_id: str, saying: Saying) -> Standing:
        try:
            with self._playing(game_id) as (notebook, game):
                if saying.number != notebook.number:
                    return _moved_on(game)
                game.hear(saying, self._card(saying.card, game) if saying.card else None)
                return game.standing()
        except _FailedError as failed:
            return replace(self.standing(game_id), fault=self._report(game_id, failed))

    def assist(self, game_id: str, report_id: str) -> Standing:
        if (card := reports.read(self._reports.find(report_id)).card) is None:
            raise DuelhallError("No card has failed, so there is none to play as assisted.")
        with self._playing(game_id) as (notebook, game):
            game.play_by_hand(card)
            return replace(game.standing(), notice=None, fault=Fault(notebook.number, card.name, "assisted", report_id))

    def undo(self, game_id: str, number: int) -> Standing:
        with self._playing(game_id) as (notebook, game):
            if number != notebook.number:
                return _moved_on(game)
            game.undo()
            return game.standing()

    def delete(self, game_id: str) -> None:
        with self._turn:
            self._folder.delete(game_id)

    @contextmanager
    def _playing(self, game_id: str) -> Iterator[tuple[Notebook, PaperGame]]:
        with self._opened(game_id) as notebook:
            game = PaperGame(notebook)
            game.resume()
            try:
                yield notebook, game
            except DuelhallError:
                raise
            except Exception as error:
                _log.exception("Companion game %s failed", game_id)
                raise _FailedError(error, game) from error
            notebook.file.upgrade()

    def _report(self, game_id: str, failed: _FailedError) -> Fault:
        card = piece.card if (piece := culprit(failed.error)) else None
        report = self._reports.file(game_id, failed.error, card, failed.game.situation())
        return Fault(0, card.name if card else None, "offered" if card else "no card", report)

    def _horde(self, setup: NewCompanion) -> tuple[str, Sequence[Card]]:
        if setup.horde is None:
            return "Your paper Horde", paper_horde(setup.paper_cards)
        deck = self._find_horde(setup.horde)
        return deck.name, [*deck.main, *deck.extra]

    def _card(self, named: messages.NamedCard, game: PaperGame) -> Card:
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
                card = game.recent().get(key)
            case messages.SearchedCard(passcode):
                card = self._catalog.by_passcode(passcode)
        if card is None:
            raise DuelhallError("That card is not known here. Search again, or type its numbers.")
        return card

    def _summary(self, game_id: str) -> CompanionSummary:
        with self._opened(game_id) as notebook:
            return replace(notebook.summary(), id=game_id)

    @contextmanager
    def _opened(self, game_id: str) -> Iterator[Notebook]:
        """Its changes are on disk when the block ends, or else none is."""
        with self._turn, self._folder.using(game_id) as path, closing(Notebook(path)) as notebook:
            yield notebook
            notebook.commit()


def _moved_on(game: PaperGame) -> Standing:
    """For a second tap, or a second phone: nothing is done, and the page catches up."""
    standing = game.standing()
    standing.notice = MOVED_ON
    return standing
