"""Plays seeded games over all settings, with the built-in and the sample decks, and checks them after every answer.

Run `python benchmarks/soak.py [--games N] [--first SEED] [--bot NAME]`. One game is `--games 1 --first SEED`.
It needs the shared folder, as the tests do.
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
from duelhall.cards.lists import read_deck
from duelhall.lab.soak import soak
from duelhall.lab.solitaire import Tally

SHARED = Path(os.environ.get("DUELHALL_SHARED", Path(__file__).resolve().parents[2] / "shared"))
BUILT_IN_TURNS = 20
"""How often each built-in deck comes round for each time that a sample deck does."""


def sample_decks() -> list[Deck]:
    with TemporaryDirectory() as home:
        for name in ("cards.json.gz", "aliases.json"):
            import_file(SHARED / "cards" / name, Path(home))
        catalog = Catalog.open(Path(home))
        files = sorted(path for path in (SHARED / "samples/decks").rglob("*") if path.is_file())
        return [read_deck(path.read_bytes(), catalog, path.stem).deck for path in files]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--bot", choices=BOTS, default="random")
    arguments = parser.parse_args()
    if not SHARED.is_dir():
        sys.exit(f"The sample decks are missing: there is no folder {SHARED}.")

    decks = sample_decks() + [each.deck for each in builtin.decks()] * BUILT_IN_TURNS
    hordes = [each.deck for each in builtin.hordes()]
    tally, started = Tally(), time.process_time()
    for match, result in soak(decks, hordes, range(arguments.first, arguments.first + arguments.games), arguments.bot):
        tally.add(result)
        if result.end == "error":
            print(f"{result.seed}: {match.deck.name} against {match.horde.name}, {match.settings}\n{result.reason}")
    ends = ", ".join(f"{end} {tally.ends[end]}" for end in ("win", "loss", "unfinished", "error"))
    print(f"{tally.games} games in {time.process_time() - started:.0f} s of one core: {ends}")
    sys.exit(1 if tally.ends["error"] else 0)


if __name__ == "__main__":
    main()
