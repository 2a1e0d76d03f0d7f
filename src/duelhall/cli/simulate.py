"""`duelhall simulate`."""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from duelhall.cli.output import printable, progress_bar, say
from duelhall.errors import DuelhallError

if TYPE_CHECKING:
    from duelhall.cards.deck import Deck
    from duelhall.formats.solitaire.difficulty import Difficulty
    from duelhall.lab import scry as scry_lab
    from duelhall.lab.solitaire import Match, Tally

_Result = TypeVar("_Result")
_MOST_PROBLEMS = 10

_Set = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a setting; may be repeated.")
]
_Games = Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")]
_Seed = Annotated[str, typer.Option(metavar="S", help="One seed gives one result.")]
_Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]

app = typer.Typer(help="Let bots play many games.", no_args_is_help=True)


@app.command()
def solitaire(
    deck: Annotated[str | None, typer.Option(metavar="FILE", help="A deck list, or a built-in deck's id.")] = None,
    horde: Annotated[
        str | None, typer.Option(metavar="FILE", help="A Horde file or list, a link, a built-in id or a saved name.")
    ] = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="The level whose Horde and settings to start from.")
    ] = None,
    set_: _Set = None,
    games: _Games = 100,
    seed: _Seed = "1",
    bot: Annotated[str, typer.Option(metavar="NAME", help="heuristic or random.")] = "heuristic",
    as_json: _Json = False,
) -> None:
    """A bot plays against the Horde, leaving assisted effects unused. The status is 1 if a game hit an error."""
    from duelhall.builder.checking import check_horde
    from duelhall.cards.catalog import Catalog
    from duelhall.cli.hordes import find_horde
    from duelhall.formats.solitaire.settings import Settings
    from duelhall.lab.solitaire import Match, Tally, simulate

    _check_bot(bot)
    level = _level(difficulty)
    foe = find_horde(level.horde if horde is None else horde, Catalog.open())
    settings = Settings.parse(level.settings.as_dict() | foe.settings | dict(map(_setting, set_ or ())))
    match = Match(_deck(deck), foe.deck, settings, bot)
    for message in (*(problem.message for problem in foe.problems), *check_horde(foe.deck.main, settings).warnings):
        _warn(f"{horde or level.horde}: {message}")
    tally = Tally.of(_with_progress(simulate(match, games, seed), games))
    if as_json:
        played = {"deck": match.deck.name, "horde": match.horde.name, "settings": settings.as_dict()}
        print(json.dumps(tally.as_dict() | played | {"bot": bot, "seed": seed, "assisted": match.assisted}))
    else:
        _show(match, tally)
    _own_up(tally.as_dict())


@app.command()
def scry(
    players: Annotated[int, typer.Option(metavar="N", help="How many bots sit down, from 2 to 6.")] = 4,
    cube: Annotated[str | None, typer.Option(metavar="FILE", help="A cube list, or a built-in cube's id.")] = None,
    set_: _Set = None,
    packs: Annotated[int, typer.Option(metavar="N", help="How many packs each bot opens.")] = 3,
    pack_size: Annotated[int, typer.Option(metavar="N", help="How many cards a pack holds.")] = 15,
    games: _Games = 100,
    seed: _Seed = "1",
    bot: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="heuristic or random. Repeat it to seat them in turn.")
    ] = None,
    as_json: _Json = False,
) -> None:
    """Bots draft and play, with a new draft for each game. The status is 1 if a game hit an error."""
    from duelhall.draft import CubeTooSmallError, Packs, assisted
    from duelhall.formats.scry.settings import Settings
    from duelhall.formats.scry.start import check_table
    from duelhall.lab.scry import Match, Tally, simulate

    settings = Settings.parse(dict(map(_setting, set_ or ())))
    check_table(players, settings)
    names = [_check_bot(name) for name in bot or ["heuristic"]]
    if len(names) > players:
        raise DuelhallError(f"{len(names)} bots were named for {players} seats.")
    bots = tuple(names[seat % len(names)] for seat in range(players))
    match = Match(_cube(cube, extra_deck=settings.extra_deck == "on"), bots, settings, Packs(packs, pack_size))
    try:
        results = simulate(match, games, seed)
    except CubeTooSmallError as error:
        advice = "".join(f" Try --packs {it.count} --pack-size {it.size}." for it in error.shortage.offers[:1])
        raise DuelhallError(f"{error}{advice}") from error
    tally, unread = Tally.of(players, _with_progress(results, games)), len(assisted(match.cube.main))
    if as_json:
        drafted = {"cube": match.cube.name, "cards": len(match.cube.main), "assisted": unread}
        played = {"packs": packs, "pack_size": pack_size, "players": players, "bots": bots, "seed": seed}
        print(json.dumps(tally.as_dict() | drafted | played | {"settings": settings.as_dict()}))
    else:
        _show_scry(match, tally, unread)
    _own_up(tally.as_dict())


def _check_bot(name: str) -> str:
    from duelhall.bots import BOTS

    if name not in BOTS:
        raise DuelhallError(f"There is no bot called {name!r}. The bots are: {', '.join(BOTS)}.")
    return name


def _with_progress(results: Iterator[_Result], games: int) -> Iterator[_Result]:
    with progress_bar() as progress:
        for played, result in enumerate(results, 1):
            if sys.stderr.isatty():
                progress("Playing", played / games)
            yield result


def _own_up(tally: Mapping[str, Any]) -> None:
    for fault in tally["faults"]:
        _warn(f"The game with the seed {fault['seed']} failed: {fault['error']}")
    if errors := tally["errors"]:
        games = tally["games"]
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
        raise DuelhallError(f"--set takes KEY=VALUE, with an equals sign, and not {given!r}.")
    return key.strip(), value


def _deck(name: str | None) -> "Deck":
    from duelhall.cards import builtin
    from duelhall.cards.catalog import Catalog
    from duelhall.cli.files import read_list

    built_in = {it.id: it.deck for it in builtin.decks()}
    if name is None or _is_built_in(name, built_in, "deck"):
        return built_in[name or next(iter(built_in))]
    reading = read_list(Path(name), Catalog.open())
    if reading.needs_store:
        raise DuelhallError(f"{name} needs the card store: run `duelhall cards update`.")
    for problem in reading.problems:
        _warn(f"{name}: {problem.message}")
    return reading.deck


def _cube(name: str | None, *, extra_deck: bool) -> "Deck":
    from duelhall.cards import builtin
    from duelhall.cards.catalog import Catalog
    from duelhall.cards.deck import Deck
    from duelhall.cli.files import read_cube_list

    built_in = {it.id: Deck(it.name, it.cards) for it in builtin.cubes()}
    if name is None or _is_built_in(name, built_in, "cube"):
        return built_in[name or next(iter(built_in))]
    reading = read_cube_list(Path(name), Catalog.open(), extra_deck=extra_deck)
    if reading.needs_store:
        _warn(f"{name} has cards that are not built in. For those, run `duelhall cards update`.")
    else:
        for problem in reading.problems[:_MOST_PROBLEMS]:
            _warn(f"{name}: {problem.message}")
        if more := reading.problems[_MOST_PROBLEMS:]:
            _warn(f"{name}: and {len(more)} more problems.")
    if reading.left_out:
        _warn(f"{name}: {reading.left_out}")
    return reading.deck


def _is_built_in(name: str, built_in: dict[str, "Deck"], kind: str) -> bool:
    """A file wins over a built-in list of the same name."""
    if name in built_in and not Path(name).is_file():
        return True
    if not name or (name != "-" and not Path(name).exists()):
        raise DuelhallError(f"{name!r} is no file, and no built-in {kind}. Those are: {', '.join(built_in)}.")
    return False


def _warn(message: str) -> None:
    print(printable(message), file=sys.stderr)


def _show(match: "Match", tally: "Tally") -> None:
    say(f"{match.deck.name} against {match.horde.name}, played by the {match.bot} bot")
    say("Settings: " + ", ".join(f"{key}={str(value).lower()}" for key, value in match.settings.as_dict().items()))
    say(f"Won {tally.ends['win']} of {tally.games} games ({tally.win_rate:.0%}).")
    if tally.lost_by:
        say("Lost by: " + ", ".join(f"{reason} ({count})" for reason, count in tally.lost_by.most_common()))
    if tally.lengths:
        say("Turns, counting the Horde's: {least} to {most}, median {median}.".format(**tally.as_dict()["turns"]))
    if unfinished := tally.ends["unfinished"]:
        say(f"Cut off after turn {match.most_turns}: {unfinished}.")
    if match.assisted:
        say(f"Assisted cards, whose unread effects went unused: {'; '.join(match.assisted)}")


def _show_scry(match: "scry_lab.Match", tally: "scry_lab.Tally", assisted: int) -> None:
    say(f"{match.cube.name}, {len(match.cube.main)} cards: {len(match.bots)} bots each open {match.packs}")
    say("Settings: " + ", ".join(f"{key}={value}" for key, value in match.settings.as_dict().items()))
    say(f"Games: {tally.games}. Errors: {tally.errors}.")
    for seat, bot in enumerate(match.bots):
        say(f"Seat {seat + 1} ({bot}) won {tally.wins[seat]} ({tally.wins[seat] / tally.games:.0%}).")
    if tally.lengths:
        say("Ended in turn: " + ", ".join(f"{turn} ({count})" for turn, count in sorted(tally.lengths.items())))
        say("Ended by: " + ", ".join(f"{reason} ({count})" for reason, count in tally.ended_by.most_common()))
    if assisted:
        say(f"Assisted cards in the cube, whose unread effects went unused: {assisted}.")
