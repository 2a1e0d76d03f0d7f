"""`duelhall simulate`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from duelhall.cli.output import printable, progress_bar, say
from duelhall.errors import DuelhallError

if TYPE_CHECKING:
    from duelhall.cards.deck import Deck
    from duelhall.formats.solitaire.difficulty import Difficulty
    from duelhall.lab.solitaire import Match, Tally

app = typer.Typer(help="Let a bot play many games.", no_args_is_help=True)


@app.command()
def solitaire(
    deck: Annotated[str | None, typer.Option(metavar="FILE", help="A deck list, or a built-in deck's id.")] = None,
    horde: Annotated[str | None, typer.Option(metavar="FILE", help="A Horde list, or a built-in Horde's id.")] = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="The level whose Horde and settings to start from.")
    ] = None,
    set_: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a setting; may be repeated.")
    ] = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 100,
    seed: Annotated[str, typer.Option(metavar="S", help="One seed gives one result.")] = "1",
    bot: Annotated[str, typer.Option(metavar="NAME", help="heuristic or random.")] = "heuristic",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """A bot plays against the Horde, leaving assisted effects unused. The status is 1 if a game hit an error."""
    from duelhall.bots import BOTS
    from duelhall.cards import builtin
    from duelhall.formats.solitaire.settings import Settings
    from duelhall.lab.solitaire import Match, Tally, simulate

    if bot not in BOTS:
        raise DuelhallError(f"There is no bot called {bot!r}. The bots are: {', '.join(BOTS)}.")
    level = _level(difficulty)
    settings = Settings.parse(level.settings.as_dict() | dict(map(_setting, set_ or ())))
    decks, hordes = {it.id: it.deck for it in builtin.decks()}, {it.id: it.deck for it in builtin.hordes()}
    match = Match(
        _list(next(iter(decks)) if deck is None else deck, decks, horde=False),
        _list(level.horde if horde is None else horde, hordes, horde=True),
        settings,
        bot,
    )
    results, tally = simulate(match, games, seed), Tally()
    with progress_bar() as progress:
        for result in results:
            tally.add(result)
            if sys.stderr.isatty():
                progress("Playing", tally.games / games)
    if as_json:
        played = {"deck": match.deck.name, "horde": match.horde.name, "settings": settings.as_dict()}
        print(json.dumps(tally.as_dict() | played | {"bot": bot, "seed": seed, "assisted": match.assisted}))
    else:
        _show(match, tally)
    for fault in tally.faults:
        _warn(f"The game with the seed {fault.seed} failed: {fault.reason.strip().splitlines()[-1]}")
    if errors := tally.ends["error"]:
        raise DuelhallError(f"{errors} of {games} games ended in an error. That is a fault of Duelhall, not of you.")


def _level(name: str | None) -> "Difficulty":
    from duelhall.formats.solitaire.difficulty import DEFAULT, DIFFICULTIES

    levels = {level.id: level for level in DIFFICULTIES}
    if name is not None and name.lower() not in levels:
        raise DuelhallError(f"There is no difficulty called {name!r}. The levels are: {', '.join(levels)}.")
    return DEFAULT if name is None else levels[name.lower()]


def _setting(given: str) -> tuple[str, str]:
    key, equals, value = given.partition("=")
    if not equals:
        raise DuelhallError(f"--set takes KEY=VALUE, such as shields=3, and not {given!r}.")
    return key.strip(), value


def _list(name: str, built_in: dict[str, "Deck"], *, horde: bool) -> "Deck":
    """A file wins over a built-in list of the same name."""
    from duelhall.cards.catalog import Catalog
    from duelhall.cli.files import read_list

    path = Path(name)
    if name in built_in and not path.is_file():
        return built_in[name]
    if not name or (name != "-" and not path.exists()):
        kind = "Horde" if horde else "deck"
        raise DuelhallError(f"{name!r} is no file, and no built-in {kind}. Those are: {', '.join(built_in)}.")
    reading = read_list(path, Catalog.open(), horde=horde)
    if reading.needs_store:
        raise DuelhallError(f"{name} needs the card store: run `duelhall cards update`.")
    for problem in reading.problems:
        _warn(f"{name}: {problem.message}")
    return reading.deck


def _warn(message: str) -> None:
    print(printable(message), file=sys.stderr)


def _show(match: "Match", tally: "Tally") -> None:
    say(f"{match.deck.name} against {match.horde.name}, played by the {match.bot} bot")
    say("Settings: " + ", ".join(f"{key}={str(value).lower()}" for key, value in match.settings.as_dict().items()))
    say(f"Won {tally.ends['win']} of {tally.games} games ({tally.win_rate:.0%}).")
    if tally.lost_by:
        say("Lost by: " + ", ".join(f"{reason} ({count})" for reason, count in tally.lost_by.most_common()))
    if tally.lengths:
        say(f"Turns, counting the Horde's: {tally.turns_at(0)} to {tally.turns_at(1)}, median {tally.turns_at(0.5)}.")
    if unfinished := tally.ends["unfinished"]:
        say(f"Cut off after turn {match.most_turns}: {unfinished}.")
    if match.assisted:
        say(f"Assisted cards, whose unread effects went unused: {'; '.join(match.assisted)}")
