"""`duelhall reproduce`."""

from pathlib import Path
from typing import Annotated

import typer

from duelhall.cli.output import say
from duelhall.errors import DuelhallError


def reproduce(file: Annotated[Path, typer.Argument(help="A report, as a table offers it after a fault.")]) -> None:
    """Play a fault report again. If the fault is still there, it ends with that fault's traceback."""
    from duelhall.server import reproducing

    report, situation = reproducing.read(file)
    say(f"{report.made_by} reported:")
    for line in report.traceback:
        say(f"  {line}")
    try:
        reproducing.reproduce(situation)
    except DuelhallError as error:
        raise DuelhallError(f"The game no longer plays as it did in that report. {error}") from error
    say("It now plays through without a fault.")
