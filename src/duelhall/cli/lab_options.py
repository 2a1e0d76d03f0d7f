"""The options that the lab's commands share."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated

import typer

MOST_GAMES = 1_000_000
MOST_VARIANTS = 16

_MOST_JOBS = 256
_WORTH_WORKERS = 100

Games = Annotated[int, typer.Option(min=1, max=MOST_GAMES, metavar="N", help="How many games to play.")]
Seed = Annotated[str, typer.Option(metavar="S", help="One seed gives one result, for any number of jobs.")]
BotName = Annotated[str, typer.Option(metavar="NAME", help="heuristic, lookahead or random.")]
Jobs = Annotated[
    int | None,
    typer.Option(min=-1, max=_MOST_JOBS, metavar="N", help="How many processes play. One a core, unless given."),
]
CsvFile = Annotated[Path | None, typer.Option("--csv", metavar="FILE", help="Write a row for each game here.")]


def jobs_for(jobs: int | None, games: int, bots: Collection[str] = ()) -> int:
    """A few quick games are over before a worker has started."""
    from duelhall.lab.playing import LOOKS_AHEAD

    return jobs or (1 if games < _WORTH_WORKERS and LOOKS_AHEAD not in bots else -1)
