"""Matches each deck to a step of the ladder, and then plays that step on other seeds."""

import argparse
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from duelhall.cards.catalog import Catalog
from duelhall.cards.lists import read_deck
from duelhall.errors import DuelhallError
from duelhall.lab import matching
from duelhall.lab.playing import MOST_TURNS
from duelhall.lab.solitaire import Tally, simulate


def main() -> None:
    parser = argparse.ArgumentParser(description=f"{__doc__} Real decks need the card store.")
    parser.add_argument("decks", type=Path, nargs="+")
    parser.add_argument("--games", type=int, default=60)
    asked, catalog = parser.parse_args(), Catalog.open()
    rates, waits = [], []
    for path in asked.decks:
        deck, started = read_deck(path.read_bytes(), catalog).deck, time.process_time()
        try:
            matching.for_a_player([deck])
        except DuelhallError as error:
            print(f"{path.stem} is left out. {error}")
            continue
        waits.append(time.process_time() - started)
        found = matching.for_a_bot([deck], "heuristic")
        match = replace(matching.at_step([deck], found.step), most_turns=MOST_TURNS)
        rates.append(Tally.of(simulate(match, asked.games, "benchmark", jobs=1)).win_rate.value)
        print(f"{path.stem}: step {found.step + 1}, {rates[-1]:.0%} won. {found.trouble}", flush=True)
    print(f"Between 30% and 70%: {sum(0.3 <= it <= 0.7 for it in rates)} of {len(rates)} decks (target 85%)")
    print(f"The page's estimate: median {median(waits):.1f} CPU-s, worst {max(waits):.1f} (target 5, with its start)")


if __name__ == "__main__":
    main()
