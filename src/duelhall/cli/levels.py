"""`duelhall levels`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from duelhall.cli.lab_options import BotName, Games, Jobs, Seed
from duelhall.cli.options import AsJson
from duelhall.cli.output import say


def levels(
    measure: Annotated[bool, typer.Option("--measure", help="Play the games now, with the options below.")] = False,
    games: Games = 250,
    seed: Seed = "1",
    bot: BotName = "heuristic",
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Show how often a bot beats each named level and built-in Horde, with each built-in deck."""
    from duelhall.cards import builtin
    from duelhall.cli.lab_report import percent, progress, table
    from duelhall.lab import ratings

    with progress("Playing") as show:
        found = ratings.measure(games, seed, bot, jobs or -1, show) if measure else ratings.stored()
    if as_json:
        print(json.dumps(asdict(found), indent=1))
        return
    say(f"The {found.bot} bot's wins, in {found.games:,} games with each deck. In brackets, the 95% interval.")
    decks = builtin.decks()
    for title, rated in (("Level", found.levels), ("Horde", found.hordes)):
        say()
        rows = [
            (it.id, percent(it.win_rate), *(f"{it.by_deck[deck.id].value:.0%}" for deck in decks), str(it.median_turns))
            for it in rated
        ]
        table((title, "All decks", *(it.deck.name for it in decks), "Median turns"), *rows)
