"""Plays seeded games over all settings, and checks them after every answer.

Run `python benchmarks/soak.py [solitaire|scry] [--games N] [--first SEED] [--bot NAME]`; with no format, it plays both.
One game is `--games 1 --first SEED`. Solitaire is played with the built-in and the sample decks, and SCRY with the
built-in and the sample cubes, so it needs the shared folder, as the tests do.
"""

import argparse
import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from duelhall.bots import BOTS
from duelhall.cards import builtin
from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.cards.importing import import_file
from duelhall.cards.lists import read_cube, read_deck
from duelhall.lab import scry
from duelhall.lab.soak import soak, soak_scry
from duelhall.lab.solitaire import Tally

SHARED = Path(os.environ.get("DUELHALL_SHARED", Path(__file__).resolve().parents[2] / "shared"))
BUILT_IN_TURNS = 20
"""How often each built-in deck comes round for each time that a sample deck does."""


def files(folder: str) -> list[Path]:
    return sorted(path for path in (SHARED / "samples" / folder).rglob("*") if path.is_file())


def solitaire_errors(catalog: Catalog, seeds: range, bot: str) -> int:
    decks = [read_deck(path.read_bytes(), catalog, path.stem).deck for path in files("decks")]
    decks += [each.deck for each in builtin.decks()] * BUILT_IN_TURNS
    hordes = [each.deck for each in builtin.hordes()]
    tally, started = Tally(), time.process_time()
    for match, result in soak(decks, hordes, seeds, bot):
        tally.add(result)
        if result.end == "error":
            print(f"{result.seed}: {match.deck.name} against {match.horde.name}, {match.settings}\n{result.reason}")
    ends = ", ".join(f"{end} {tally.ends[end]}" for end in ("win", "loss", "unfinished", "error"))
    print(f"Solitaire: {tally.games} games in {time.process_time() - started:.0f} s of one core: {ends}")
    return tally.ends["error"]


def scry_errors(catalog: Catalog, seeds: range) -> int:
    cubes = [read_cube(path.read_bytes(), catalog, path.stem, extra_deck=True).deck for path in files("cubes")]
    cubes += [Deck(each.name, each.cards) for each in builtin.cubes()] * len(cubes)
    tally, started = scry.Tally(seats=6), time.process_time()
    for match, result in soak_scry(cubes, seeds):
        tally.add(result)
        if result.error:
            print(f"{result.seed}: {match.cube.name}, {match.bots}, {match.settings}\n{result.error}", flush=True)
    ends = ", ".join(f"{end} {count}" for end, count in [*tally.ended_by.items(), ("error", tally.errors)])
    print(f"SCRY: {tally.games} games in {time.process_time() - started:.0f} s of one core: {ends}")
    return tally.errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("format", nargs="?", choices=("solitaire", "scry"))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--bot", choices=BOTS, default="random", help="for Solitaire; SCRY mixes them")
    arguments = parser.parse_args()
    if not SHARED.is_dir():
        sys.exit(f"The sample decks are missing: there is no folder {SHARED}.")

    seeds, errors = range(arguments.first, arguments.first + arguments.games), 0
    with TemporaryDirectory() as home:
        for name in ("cards.json.gz", "aliases.json"):
            import_file(SHARED / "cards" / name, Path(home))
        catalog = Catalog.open(Path(home))
        if arguments.format != "scry":
            errors += solitaire_errors(catalog, seeds, arguments.bot)
        if arguments.format != "solitaire":
            errors += scry_errors(catalog, seeds)
    sys.exit(1 if errors else 0)


if __name__ == "__main__":
    main()
