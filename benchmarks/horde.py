"""How long a Horde of 1,000 cards takes over a turn under `recycle`, in a Siege Swarm onto an empty field."""

import statistics
import sys
import time
from itertools import cycle, islice

from duelhall.cards import builtin
from duelhall.engine.model.game import Game
from duelhall.engine.operations import moving
from duelhall.engine.play.setup import Player
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.start import new_game
from duelhall.text import compile_card

CARDS, TURNS, TARGET_MS = 1000, 100, 100
SETTINGS = Settings(procedure="siege-swarm", deck_out="recycle")


def main() -> int:
    horde = [compile_card(card) for card in islice(cycle(builtin.hordes()[0].deck.main), CARDS)]
    deck = [compile_card(card) for card in islice(cycle(builtin.decks()[0].deck.main), 2 * TURNS)]
    # As at the table, it keeps its quiet points. The player only has to outlast the run.
    game = new_game([Player("You", deck)], horde, SETTINGS, "benchmark")
    game.state.seats[0].lp = 10**9
    times = []
    while len(times) < TURNS:
        turn, started = game.state.turn, time.perf_counter()
        while (question := game.question) and (game.state.turn == turn or question.kind != "move"):
            game.answer([len(question.options) - 1] if question.kind == "move" else range(question.least))
        times.append(1000 * (time.perf_counter() - started))
        sweep(game)
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"{TURNS} turns, {game.state.memory.recycles} recycles: median {statistics.median(times):.0f} ms, ", end="")
    print(f"95th percentile {slow:.0f} ms, longest {max(times):.0f} ms (target {TARGET_MS} ms)")
    return slow > TARGET_MS


def sweep(game: Game) -> None:
    """Empties the Horde's field, so that every turn has a whole Swarm to Summon."""
    list(moving.send(game, list(game.pile(1, "monsters")), "grave", 0))


if __name__ == "__main__":
    sys.exit(main())
