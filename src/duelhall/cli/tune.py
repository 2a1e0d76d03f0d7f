"""`duelhall tune`."""

import json
import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer

from duelhall.cli.lab_options import BotName, Jobs, Seed
from duelhall.cli.options import AsJson, Changes
from duelhall.cli.output import progress_bar, say
from duelhall.errors import DuelhallError


def tune(
    deck: Annotated[
        list[str] | None, typer.Option(metavar="FILE", help="A deck list, or a built-in id. Repeat it for a team.")
    ] = None,
    win_rate: Annotated[float, typer.Option(metavar="PERCENT", help="How often the bot is to win.")] = 50,
    size: Annotated[int, typer.Option(metavar="N", help="How many cards the Horde has.")] = 100,
    set_: Changes = None,
    bot: BotName = "heuristic",
    seed: Seed = "1",
    jobs: Jobs = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="What to call it.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write the file here.")] = None,
    save: Annotated[bool, typer.Option("--save", help="Keep it with your Hordes, to play in the browser.")] = False,
    as_json: AsJson = False,
) -> None:
    """Make a Horde that a deck beats so often. Its file is printed, unless it is written or saved."""
    from duelhall.builder.files import write_sheet
    from duelhall.builder.generating import Dials
    from duelhall.builder.library import Library
    from duelhall.builder.links import write_link
    from duelhall.builder.sheet import Sheet
    from duelhall.cards.catalog import Catalog
    from duelhall.cards.shelf import Shelf
    from duelhall.cli import lab_lists
    from duelhall.cli.lab_report import warn
    from duelhall.lab import tuning

    if output and (output.is_dir() or not output.parent.is_dir()):
        raise DuelhallError(f"{output} cannot be written: it is a folder, or its folder is missing.")
    catalog, decks = Catalog.open(), tuple(lab_lists.decks(deck))
    order = tuning.Order(decks, win_rate / 100, Dials(size, seed=seed), lab_lists.changes(set_), bot)
    with progress_bar() as show:
        progress = show if sys.stderr.isatty() else lambda stage, done: None
        tuned = tuning.tune(order, [*catalog.all()], jobs or -1, progress)
    match = tuned.match
    sheet = Sheet.of("horde", replace(match.horde, name=name or match.horde.name), match.settings)
    if as_json:
        checked = {"target": win_rate / 100, "win_rate": asdict(tuned.win_rate), "checked": tuned.checked}
        made = {"name": sheet.title, "cards": [it.name for it in match.horde.main], "strength": tuned.strength}
        shared = {"settings": match.settings.as_dict(), "file": write_sheet(sheet), "link": write_link(sheet)}
        played = {"games": tuned.games, "bot": bot, "seed": seed, "assisted": match.assisted}
        print(json.dumps({"reached": tuned.reach == "reached"} | checked | made | shared | played))
    for note in tuned.notes:
        warn(note)
    if tuned.reach != "reached":
        raise DuelhallError(tuned.verdict)
    if output:
        output.write_text(write_sheet(sheet), encoding="utf-8")
    if save:
        Library(Shelf(), catalog).save(sheet)
    if not as_json:
        if not (output or save):
            say(write_sheet(sheet).rstrip())
        (say if output or save else warn)(tuned.verdict)
