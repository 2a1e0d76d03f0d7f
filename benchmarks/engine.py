"""The engine's own speed: random legal play, and how a move's cost grows with seats and with turns.

Times are this process's CPU time. It needs the folder `shared`, as the reference adapter does.
"""

import json
import sys
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

sys.path.append(str(Path(__file__).parents[1] / "tools"))
import reference_adapter as adapter
from duelhall.cards import builtin
from duelhall.engine.model.game import Game
from duelhall.engine.play.setup import Player
from duelhall.formats.scry import settings as scry_settings
from duelhall.formats.scry import start as scry
from duelhall.formats.solitaire import settings as solitaire_settings
from duelhall.formats.solitaire import start as solitaire
from duelhall.text import compile_card

DUELS, TARGET, MOST_GROWTH = 300, 7000, 3
DECKS = ("starter-01-yugi", "starter-02-kaiba")


@cache
def deck_names(name: str) -> list[str]:
    aliases = json.loads((adapter.SHARED / "cards/aliases.json").read_bytes())
    names = {aliases.get(str(card.passcode), card.passcode): card.name for card in adapter.corpus().values()}
    lines = (adapter.SHARED / f"samples/decks/classic/{name}.ydk").read_text().partition("#extra")[0].split()
    return [names[aliases.get(line, int(line))] for line in lines if line.isdigit()]


def moves_a_second(duels: int) -> float:
    """Setting up each duel and answering all other questions are in the time, but only `move` answers count."""
    decks = [deck_names(name) for name in DECKS]
    live = [name for name in {*decks[0], *decks[1]} if adapter.supports(name)]
    random, moves, started = Random(0), 0, time.process_time()
    for _ in range(duels):
        empty = {place: [] for place in ("grave", "banished", "extra", "spells", "monsters")}
        orders = [random.sample(deck, len(deck)) for deck in decks]
        duel = adapter.start([{"lp": 8000, "hand": it[:5], "deck": it[5:], **empty} for it in orders], live)
        while (prompt := duel.prompt())["kind"] != "over":
            if prompt["kind"] == "move":
                moves += 1
                duel.answer(random.randrange(len(prompt["options"])))
            elif prompt["kind"] == "chain":
                pick = random.randrange(len(prompt["options"]) + (not prompt["forced"]))
                duel.answer(pick if pick < len(prompt["options"]) else None)
            elif prompt["kind"] == "cards":
                duel.answer(random.sample(range(len(prompt["options"])), random.randint(prompt["min"], prompt["max"])))
            else:
                duel.answer(random.randrange(prompt["count"]))
    return moves / (time.process_time() - started)


def play(game: Game, random: Random, until_turn: int) -> int:
    """Random answers, and how many of them were moves."""
    moves = 0
    while (question := game.question) and game.state.turn < until_turn:
        moves += question.kind == "move"
        count = random.randint(question.least, question.most)
        game.answer([count] if question.kind == "number" else random.sample(range(len(question.options)), count))
    return moves


def cost(games: Iterator[Game], first_turn: int, turns: int) -> float:
    """Of one move in these turns, with all that follows from it, in microseconds."""
    random, moves, spent = Random(0), 0, 0.0
    for game in games:
        for seat in game.state.seats:
            seat.lp = 10**9
        play(game, random, first_turn)
        started = time.process_time()
        moves += play(game, random, first_turn + turns)
        spent += time.process_time() - started
    return 1e6 * spent / moves


def players(seats: int, copies: int = 1) -> list[Player]:
    decks = builtin.decks()
    return [Player("", [compile_card(it) for it in decks[n % len(decks)].deck.main] * copies) for n in range(seats)]


def scry_games(seats: int) -> Iterator[Game]:
    return (scry.new_game(players(seats), scry_settings.Settings(), str(n), rewindable=False) for n in range(20))


def solitaire_games(count: int, copies: int) -> Iterator[Game]:
    """Only a Deck of hundreds, and a Horde that recycles and keeps its Shields, last for 500 turns."""
    settings = solitaire_settings.Settings(deck_out="recycle")
    horde = [compile_card(card) for card in builtin.hordes()[-1].deck.main]
    return (solitaire.new_game(players(1, copies), horde, settings, str(n), rewindable=False) for n in range(count))


def main() -> int:
    speed = moves_a_second(DUELS)
    print(f"Random play through the adapter: {speed:,.0f} moves a second (target {TARGET:,})")
    growths = []
    for name, early, late in (
        ("Six seats of SCRY against two", cost(scry_games(2), 1, 4), cost(scry_games(6), 1, 4)),
        (
            "Turns 480 to 500 of Solitaire against 1 to 20",
            cost(solitaire_games(40, 1), 1, 20),
            cost(solitaire_games(6, 10), 480, 20),
        ),
    ):
        growths.append(late / early)
        print(f"{name}: {late:.0f} µs a move against {early:.0f}, {late / early:.1f} times (at most {MOST_GROWTH})")
    return speed < TARGET or max(growths) > MOST_GROWTH


if __name__ == "__main__":
    sys.exit(main())
