"""A study, run from the terminal."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypeVar

import typer

from duelhall.cli.lab_options import jobs_for
from duelhall.cli.lab_report import own_up, progress, warn
from duelhall.lab.spreadsheet import ENCODING, Spreadsheet
from duelhall.lab.study import Findings, Ledger, Round, Study

_Result = TypeVar("_Result")
_INTERRUPTED = 130


def take_in(results: Iterable[_Result], games: int, add: Callable[[_Result], None]) -> None:
    """Ctrl+C ends it early, and what was played stands."""
    with progress("Playing") as show, suppress(KeyboardInterrupt):
        for played, result in enumerate(results, 1):
            add(result)
            show(played / games)


def exit_if_stopped(played: int, games: int) -> None:
    if played < games:
        warn(f"Stopped after {played:,} of {games:,} games.")
        raise typer.Exit(_INTERRUPTED)


def run(study: Study, jobs: int | None, csv: Path | None) -> list[Findings]:
    jobs = jobs_for(jobs, study.games * len(study.matches), [it.bot for it in study.matches])
    rounds, ledger = study.rounds(jobs), Ledger(study)
    with ExitStack() as files:
        sheet = csv and Spreadsheet(files.enter_context(csv.open("w", encoding=ENCODING, newline="")), study)

        def add(results: Round) -> None:
            ledger.add(results)
            if sheet:
                sheet.add(results)

        take_in(rounds, study.games, add)
    return ledger.findings()


def finish(study: Study, findings: Sequence[Findings]) -> None:
    faults = [fault for it in findings for fault in it.faults]
    own_up(faults, sum(it.errors for it in findings), sum(it.games for it in findings))
    exit_if_stopped(findings[0].games, study.games)
