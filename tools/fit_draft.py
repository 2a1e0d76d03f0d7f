"""Fits the draft bots' weights to games of SCRY between carelessly built decks, and writes them.

Run `python tools/fit_draft.py [--games N]` after any change to a card's profile. It takes about ten minutes of one
core, and needs the real cubes of the folder `shared`.
"""

import argparse
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict

import numpy as np
from numpy.typing import NDArray

from duelhall.draft.building import DECK_SIZE
from duelhall.draft.profile import profile
from duelhall.draft.slots import USUAL_SHARES, slot
from duelhall.draft.strength import WEIGHTS, Weights
from practice import SCRY_GAMES, Finish, play_scry

Array = NDArray[np.float64]

ROUNDS = 12
CLOSE_FINISH = 1500
"""A lead of about so many LP could have gone the other way, so the win is shared. That takes out much of the luck."""
SAY = np.interp(np.arange(DECK_SIZE), (4, 18), (1, 0))
"""How much each card has to do with a game, from the top of the Deck down."""
GUESSES = {"body": (0.17, 0.7), "deeds": (0.17, 0.55), "circumstances": (1, 0.35), "crowding": (0.06, 0.7)}
"""A weight keeps to the first figure if the games say little. The second is the doubt in its logarithm."""
HINDRANCES = {
    "needs partners": 0.15, "needs a rare Type": 0.3, "needs something scarce": 0.4, "needs an Attribute": 0.6,
    "when Special Summoned": 0.4, "when moved": 0.6, "a second choice": 0.35, "of a monster among Spells": 0.4,
}  # fmt: skip
"""Circumstances with first guesses of their own. Few cards have each, so one odd card could sway a loose guess."""
HINDRANCES_DOUBT = 0.15


def table(rows: Sequence[Mapping[str, float]]) -> tuple[list[str], Array]:
    names = sorted({name for row in rows for name in row})
    return names, np.array([[row.get(name, 0) for name in names] for row in rows], float)


class Evidence:
    """Each deck against the others at its table."""

    def __init__(self, finishes: Iterable[Finish]) -> None:
        games = list(finishes)
        decks = [deck for game in games for deck in game.decks]
        cards = {card: number for number, card in enumerate(dict.fromkeys(it for deck in decks for it in deck))}
        self.decks = np.array([[cards[it] for it in deck] for deck in decks])
        self.seats = np.array([len(game.lps) for game in games])
        odds = [np.exp((np.array(game.lps) - max(game.lps)) / CLOSE_FINISH) for game in games]
        self.wins = self.against_the_table(np.concatenate([100 * it / it.sum() for it in odds])[:, None])[:, 0]

        talents = [(number, it) for card, number in cards.items() for it in profile(card).talents]
        self.owners = np.array([number for number, _ in talents])
        bodies, self.bodies = table([profile(card).body for card in cards])
        deeds, self.deeds = table([it.deeds for _, it in talents])
        circumstances, self.circumstances = table([dict.fromkeys(it.circumstances, 1) for _, it in talents])
        slots, kinds = table([{slot(card): 1} for card in cards])
        self.names = {"body": bodies, "deeds": deeds, "circumstances": circumstances, "crowding": slots}
        excess = self.in_decks(kinds) - DECK_SIZE * np.array([USUAL_SHARES[it] for it in slots])  # type: ignore[index]
        self.crowding = -(excess**2) / 2

    def in_decks(self, by_card: Array) -> Array:
        return sum((say * by_card[self.decks[:, at]] for at, say in enumerate(SAY / SAY.mean()) if say), np.zeros(1))

    def against_the_table(self, by_deck: Array) -> Array:
        means = np.add.reduceat(by_deck, self.seats.cumsum() - self.seats) / self.seats[:, None]
        return np.asarray(by_deck - means.repeat(self.seats, axis=0))

    def split(self, weights: Array) -> list[Array]:
        return np.split(weights, np.cumsum([*map(len, self.names.values())])[:-1])

    def forecast(self, logs: Array) -> tuple[Array, Array]:
        """Of each deck's wins, and how that changes with the logarithm of each weight."""
        body, deeds, circumstances, crowding = self.split(np.exp(logs))
        done = self.deeds * deeds * np.exp(self.circumstances @ np.log(circumstances))[:, None]
        talents = np.zeros((len(self.bodies), len(deeds) + len(circumstances)))
        np.add.at(talents, self.owners, np.hstack([done, self.circumstances * done.sum(1, keepdims=True)]))
        cards = self.in_decks(np.hstack([self.bodies * body, talents]))
        slopes = self.against_the_table(np.hstack([cards, self.crowding * crowding]))
        adds = [group != "circumstances" for group, names in self.names.items() for _ in names]
        return slopes[:, adds].sum(1), slopes


def fit(evidence: Evidence) -> Array:
    """Ridge regression, by the Gauss-Newton method. It fits logarithms, so that more of a good thing is never worse."""
    named = [(name, *GUESSES[group]) for group, names in evidence.names.items() for name in names]
    guess = np.log([HINDRANCES.get(name, usual) for name, usual, _ in named])
    doubts = np.array([HINDRANCES_DOUBT if name in HINDRANCES else doubt for name, _, doubt in named])
    logs, stiffness = guess.copy(), evidence.wins.var() / doubts**2
    for _ in range(ROUNDS):
        wins, slopes = evidence.forecast(logs)
        pull = slopes.T @ (evidence.wins - wins) + stiffness * (guess - logs)
        logs += 0.6 * np.linalg.solve(slopes.T @ slopes + np.diag(stiffness), pull)
    return np.exp(logs)


def write(evidence: Evidence, weights: Array) -> None:
    groups = zip(evidence.names.values(), evidence.split(weights), strict=True)
    named = Weights(*(dict(zip(names, values.round(3).tolist(), strict=True)) for names, values in groups))
    WEIGHTS.write_text(json.dumps(asdict(named), indent=2) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=2 * SCRY_GAMES)
    evidence = Evidence(play_scry(f"fit/{number}") for number in range(parser.parse_args().games))
    write(evidence, fit(evidence))


if __name__ == "__main__":
    main()
