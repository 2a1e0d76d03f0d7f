"""Whether any keepsake is always right: each is added to each starting deck and its own, in the same fights.

The fights are the first of the last act, which a starting deck mostly loses.
"""

import argparse
from statistics import mean

from duelhall.campaign import journey, lore
from duelhall.campaign.run import ROWS_OF_AN_ACT
from duelhall.campaign.supply import Supply
from duelhall.lab.campaign import fight


def wins(starter: str, keepsakes: list[str], seed: str) -> bool:
    run, supply = journey.begin(seed, starter), Supply()
    run.keepsakes, run.path = [*dict.fromkeys(run.keepsakes + keepsakes)], [0] * 2 * ROWS_OF_AN_ACT
    journey.go(run, 1, supply)
    return fight(run, supply).won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=20, help="for each keepsake and deck")
    parser.add_argument("keepsakes", nargs="*", default=list(lore.keepsakes()))
    given, starters = parser.parse_args(), lore.starters()
    print(f"{'Won, in percent':20}  All", *(f"{name.split()[-1]:>8}" for name in starters))
    for held in ([], *([name] for name in given.keepsakes)):
        rates = [mean(wins(deck, held, f"{deck}/{n}") for n in range(given.fights)) for deck in starters]
        print(f"{''.join(held) or 'None':20} {100 * mean(rates):4.0f}", *(f"{100 * it:8.0f}" for it in rates))


if __name__ == "__main__":
    main()
