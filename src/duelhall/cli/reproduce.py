"""`duelhall reproduce`."""

from pathlib import Path
from typing import Annotated

import typer

from duelhall.cli.output import say
from duelhall.errors import DuelhallError


def reproduce(file: Annotated[Path, typer.Argument(help="A report, as a table saves it.")]) -> None:
    """Play a fault report again. If the fault is still there, it ends with that fault's traceback.

    A report of a card that went wrong is played to the point complained of, and what happens is told.
    """
    from duelhall.server import reproducing

    report, situation = reproducing.read(file)
    if report.complaint:
        for line in reproducing.look_into(report, situation):
            say(line)
        return
    say(f"{report.made_by} reported:")
    for line in report.traceback:
        say(f"  {line}")
    try:
        reproducing.reproduce(situation)
    except DuelhallError as error:
        raise DuelhallError(f"The game no longer plays as it did in that report. {error}") from error
    say("It now plays through without a fault.")
