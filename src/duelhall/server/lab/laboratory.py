"""What the lab's routes do, and how much work they take on."""

import secrets
import threading
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from duelhall.bots import BOTS
from duelhall.builder.sheet import changed, custom_cards
from duelhall.cards.deck import Deck
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.start import MOST_PLAYERS
from duelhall.lab import tuning
from duelhall.lab.playing import check_bot
from duelhall.lab.solitaire import Match
from duelhall.lab.study import Study
from duelhall.server import background
from duelhall.server.hall import Hall
from duelhall.server.lab import messages
from duelhall.server.lab.studies import KeptStudy
from duelhall.server.lab.tasks import run_replay, run_tuning

MOST_GAMES = 10_000
MOST_VARIANTS = 4
MOST_REPLAYS = 2
LONGEST_SEED = 64


class _Tuning:
    def __init__(self, order: tuning.Order, home: Path) -> None:
        self.id, self._progress = secrets.token_hex(8), messages.TuningProgress("Warming up", 0)
        self.job = background.start(partial(run_tuning, order, home), self._hear)

    def _hear(self, progress: messages.TuningProgress) -> None:
        self._progress = progress

    def status(self) -> messages.TuningStatus:
        return messages.TuningStatus(self.id, self.job.state, self.job.problem, self._progress)


class Laboratory:
    """It runs one study or one tuning at a time, since that one has every core."""

    def __init__(self, home: Path, hall: Hall) -> None:
        self._home, self._hall = home, hall
        self._studies: list[KeptStudy] = []
        self._tuning: _Tuning | None = None
        self._starting = threading.Lock()
        self._replays = threading.Semaphore(MOST_REPLAYS)

    def home(self) -> messages.LabHome:
        return messages.LabHome([*BOTS], MOST_VARIANTS, MOST_PLAYERS, [it.brief() for it in self._studies])

    # Studies

    def begin(self, order: messages.StudyOrder) -> messages.StudyStatus:
        _check_count("variants", len(order.variants), MOST_VARIANTS)
        _check_count("games a variant", order.games, MOST_GAMES)
        _check_count("characters in its seed", len(order.seed), LONGEST_SEED)
        study = Study(tuple(map(self._match, order.variants)), order.games, order.seed)
        with self._starting:
            self._check_idle()
            kept = KeptStudy(secrets.token_hex(8), order, study)
            self._studies = [kept, *self._studies]
        return kept.status()

    def study(self, study_id: str) -> KeptStudy:
        if found := next((it for it in self._studies if it.id == study_id), None):
            return found
        raise DuelhallError("That study is gone: the lab keeps studies until Duelhall is closed.")

    def replay(self, study_id: str, variant: int, number: int) -> bytes:
        match, seed = self.study(study_id).game(variant, number)
        if not self._replays.acquire(blocking=False):
            raise DuelhallError(f"The lab is laying out {MOST_REPLAYS} replays already. Try again in a moment.")
        try:
            return background.start(partial(run_replay, match, seed)).result()
        finally:
            self._replays.release()

    def _match(self, variant: messages.StudyVariant) -> Match:
        first, *mates = self._decks(variant.decks)
        horde = self._hall.library.horde(variant.horde)
        settings = Settings.parse(changed(horde.settings) | variant.settings)
        return Match(first, horde.deck, settings, check_bot(variant.bot), mates=tuple(mates))

    # Tuning

    def tune(self, asked: messages.TuningOrder) -> messages.TuningStatus:
        hall = self._hall
        owned = Counter(hall.shelf.load(asked.collection, hall.catalog).deck.main) if asked.collection else None
        decks, kept = self._decks(asked.decks), custom_cards(asked.lines, hall.catalog)
        order = tuning.Order(decks, asked.win_rate / 100, asked.dials, asked.settings, owned=owned, kept=kept)
        order.check()
        with self._starting:
            self._check_idle()
            self._tuning = _Tuning(order, self._home)
            return self._tuning.status()

    def tuning(self, tuning_id: str) -> _Tuning:
        if self._tuning and self._tuning.id == tuning_id:
            return self._tuning
        raise DuelhallError("That tuning is gone. Start it again.")

    def _decks(self, ids: Sequence[str]) -> tuple[Deck, ...]:
        _check_count("decks in a team", len(ids), MOST_PLAYERS)
        readings = [*map(self._hall.read, ids)]
        if short := next((it for it in readings if it.needs_store), None):
            raise DuelhallError(f"{short.deck.name} needs the card download, which is under Cards.")
        return tuple(it.deck for it in readings)

    def _check_idle(self) -> None:
        if any(it.job.state == "running" for it in self._studies):
            raise DuelhallError("The lab is running a study. Let it finish, or stop it in the Lab.")
        if self._tuning and self._tuning.job.state == "running":
            raise DuelhallError("The lab is tuning a Horde. Try again in a minute.")


def _check_count(what: str, count: int, most: int) -> None:
    if not 1 <= count <= most:
        raise DuelhallError(f"The lab takes from 1 to {most:,} {what}, and not {count:,}.")
