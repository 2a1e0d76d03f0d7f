"""`duelhall data`."""

import json
from dataclasses import asdict

import typer

from duelhall.cache import cache_in
from duelhall.cli.options import AsJson
from duelhall.cli.output import say

app = typer.Typer(help="Your data folder.", no_args_is_help=True)

_NOUNS = {"games": "game", "rooms": "room", "lists": "list", "replays": "replay", "companion": "companion game"}


@app.command()
def check(as_json: AsJson = False) -> None:
    """Open everything in the data folder as the pages would, changing nothing. Any problem makes the status 1."""
    from duelhall.builder.words import counted
    from duelhall.home import data_folder
    from duelhall.server.data_check import checking

    cache_in(None)
    found = checking.check(home := data_folder())
    if as_json:
        print(json.dumps(asdict(found)))
    else:
        say(f"Opened in {home}: {', '.join(counted(found.opened[kind], noun) for kind, noun in _NOUNS.items())}.")
        say(f"{counted(len(found.problems), 'problem')}. Nothing was changed." if found.problems else "No problems.")
        for problem in found.problems:
            say(f"- {problem}")
    if found.problems:
        raise typer.Exit(1)
