"""The lab's background jobs."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from duelhall.builder.files import write_sheet
from duelhall.builder.sheet import Sheet
from duelhall.cards.catalog import Catalog
from duelhall.lab import tuning
from duelhall.lab.solitaire import Match
from duelhall.lab.study import Findings, Ledger, Round, Study
from duelhall.server.history.replay_file import for_the_page
from duelhall.server.lab.messages import TunedHorde, TuningProgress
from duelhall.server.lab.replaying import replay_of

MOST_JOBS = 8

_SECONDS_BETWEEN_REPORTS = 0.3


@dataclass(frozen=True, slots=True)
class Instalment:
    rounds: list[Round]
    """Those since the last."""
    findings: list[Findings]


def run_study(study: Study, report: Callable[[Instalment], None]) -> None:
    ledger, reported = Ledger(study), 0.0
    rounds: list[Round] = []
    for results in study.rounds(_jobs()):
        ledger.add(results)
        rounds.append(tuple(replace(it, reason=it.cause, early=()) for it in results))
        if ledger.played == study.games or time.monotonic() > reported + _SECONDS_BETWEEN_REPORTS:
            report(Instalment(rounds, ledger.findings()))
            rounds, reported = [], time.monotonic()


def run_tuning(order: tuning.Order, home: Path, report: Callable[[TuningProgress], None]) -> None:
    cards = [*Catalog.open(home).all()]
    tuned = tuning.tune(order, cards, _jobs(), lambda stage, done: report(TuningProgress(stage, done)))
    file = write_sheet(Sheet.of("horde", tuned.match.horde, tuned.match.settings))
    report(
        TuningProgress("", 1, TunedHorde(tuned.reach == "reached", tuned.verdict, file, tuned.strength, tuned.notes))
    )


def run_replay(match: Match, seed: str) -> bytes:
    return for_the_page(replay_of(match, seed))


def _jobs() -> int:
    from joblib import cpu_count

    return min(cpu_count(), MOST_JOBS)
