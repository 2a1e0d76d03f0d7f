"""How well the bots play and draft SCRY, at four seats with the built-in cube. The seat under test rotates.

Run `python benchmarks/scry_bots.py play|draft [--games N]`.

- `play`: the heuristic bot against three random ones, all with decks drafted by bots.
- `draft`: a draft bot's deck against three that were picked and built at random, all played by the heuristic bot.
"""

import argparse
import time
from math import sqrt
from random import Random

from duelhall.cards import builtin
from duelhall.cards.deck import Deck
from duelhall.draft import Draft, build, minimum, pick_for, suggest
from duelhall.lab.scry import Match, Result, play

SEATS = 4
CUBE = Deck("Cube", builtin.cubes()[0].cards)


def against_random_play(seat: int, seed: str) -> Result:
    return play(Match(CUBE, tuple("heuristic" if each == seat else "random" for each in range(SEATS))), seed)


def against_random_picks(seat: int, seed: str) -> Result:
    draft, chance = Draft(CUBE.main, SEATS, seed), Random(seed)
    while not draft.done:
        for each in range(SEATS):
            if each == seat:
                pick_for(draft, each)
            elif pack := draft.pack(each):
                draft.pick(each, draft.pick_number(each), chance.choice(pack))
    decks = [
        suggest(picks)
        if each == seat
        else build(picks, [it.passcode for it in chance.sample(picks, minimum(picks).size)])
        for each, picks in enumerate(map(draft.picks, range(SEATS)))
    ]
    return play(Match(CUBE, ("heuristic",) * SEATS), seed, decks=decks)


def main() -> None:
    studies = {"play": against_random_play, "draft": against_random_picks}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("study", choices=studies)
    parser.add_argument("--games", type=int, default=1000)
    arguments = parser.parse_args()
    wins, errors, started = 0.0, 0, time.process_time()
    for number in range(arguments.games):
        result = studies[arguments.study](number % SEATS, f"{arguments.study}/{number}")
        errors += bool(result.error)
        if number % SEATS in result.winners:
            wins += 1 / len(result.winners)
    rate = wins / arguments.games
    margin = 1.96 * sqrt(rate * (1 - rate) / arguments.games)
    print(f"Won {rate:.1%} ± {margin:.1%} of {arguments.games} games. Par is {1 / SEATS:.0%}; ties are split.")
    print(f"{errors} errors; {time.process_time() - started:.0f} s of one core.")


if __name__ == "__main__":
    main()
