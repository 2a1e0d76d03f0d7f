"""How a deck fares, found in the background: its step of the ladder first, and then its rate at each level."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from duelhall.builder.library import built_in_hordes
from duelhall.cards.deck import Deck
from duelhall.formats.options import Value
from duelhall.formats.solitaire.difficulty import DIFFICULTIES
from duelhall.lab import matching
from duelhall.lab.estimates import Estimate
from duelhall.lab.solitaire import Match, Tally, simulate
from duelhall.server import background
from duelhall.server.background.job import JobState

GAMES_A_LEVEL = 100
PATIENCE_SECONDS = 3.2
"""For the step, with the start of its process and the compiling. The page is to have it within 5."""

_MOST_KEPT = 64
_MOST_RUNNING = 2


@dataclass(frozen=True, slots=True)
class LadderStep:
    horde: str
    settings: dict[str, Value]


@dataclass(frozen=True, slots=True)
class Appraisal:
    state: JobState = "running"
    step: int | None = None
    """For a player as good as the look-ahead bot."""
    trouble: str = ""
    levels: dict[str, Estimate] = field(default_factory=dict)
    """The heuristic bot's wins, as for the built-in decks."""


class _Appraising:
    def __init__(self, deck: Deck) -> None:
        self._found = Appraisal()
        self.job = background.start(partial(_appraise, deck, time.time() + PATIENCE_SECONDS), self._hear)

    def _hear(self, found: Appraisal) -> None:
        self._found = found

    def so_far(self) -> Appraisal:
        return replace(self._found, state=self.job.state, trouble=self.job.problem or self._found.trouble)


class Appraiser:
    """A deck is known by its cards, so one that is edited is appraised afresh."""

    def __init__(self) -> None:
        self._kept: dict[Deck, _Appraising] = {}
        """The last to be asked for comes last."""
        self._lock = threading.Lock()

    def appraisal(self, deck: Deck) -> Appraisal:
        with self._lock:
            found = self._kept.pop(deck, None)
            if found is None or found.job.state == "cancelled":
                found = _Appraising(deck)
            self._kept = dict([*self._kept.items(), (deck, found)][-_MOST_KEPT:])
            for older in [it for it in self._kept.values() if it.job.state == "running"][:-_MOST_RUNNING]:
                older.job.stop()
            return found.so_far()


def match_a_team(decks: Sequence[Deck]) -> matching.Matched:
    """Waits for it, which takes some seconds."""
    return background.start(partial(matching.for_a_player, tuple(decks), time.time() + PATIENCE_SECONDS)).result()


def _appraise(deck: Deck, deadline: float, report: Callable[[Appraisal], None]) -> None:
    matched = matching.for_a_player([deck], deadline)
    report(found := Appraisal(step=matched.step, trouble=matched.trouble))
    hordes = {it.id: it.deck for it in built_in_hordes()}
    for level in DIFFICULTIES:
        match = Match(deck, hordes[level.horde], level.settings)
        rate = Tally.of(simulate(match, GAMES_A_LEVEL, "appraisal", jobs=1)).win_rate
        report(found := replace(found, levels={**found.levels, level.id: rate}))
