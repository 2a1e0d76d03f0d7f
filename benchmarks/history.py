"""Measures a game of 500 turns, move by move and as a replay, and History's list of 1,000 games.

Run `python benchmarks/history.py`. The times are the server's processor time, through the real routes:
what it leaves to its background process holds up no page and no table, and is not counted.
"""

import json
import shutil
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from fastapi.testclient import TestClient
from server import picks, report

from duelhall.cards import builtin
from duelhall.engine.model.game import Game
from duelhall.engine.play.setup import Player
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.start import lay_out
from duelhall.server.games.saved_games import SavedGames
from duelhall.server.games.solitaire import SolitaireMatch
from duelhall.server.messages import NewGame
from duelhall.server.web.app import create_app
from duelhall.text import compile_card

TURNS, GAMES = 500, 1000
SETTINGS = Settings(deck_out="recycle")


def begin(home: Path) -> str:
    """With the Deck and the LP to last."""
    match = SolitaireMatch(NewGame("", "", SETTINGS.as_dict()), "Long", "Horde")
    deck = [*map(compile_card, islice(cycle(builtin.decks()[0].deck.main), TURNS))]
    horde = [*map(compile_card, builtin.hordes()[1].deck.main)]
    state = lay_out(match.rules, [Player("You", deck)], horde, "benchmark")
    state.seats[0].lp = 10**8
    return SavedGames(home).create(match, lambda watcher: Game(match.rules, state, watcher)).id


def play(client: TestClient, game: str, turns: int) -> list[int]:
    """At random, sparing the Shields, and then concedes. Returns the size of each move's message."""
    random, sizes, turn = Random(1), [], 1
    with client.websocket_connect(f"ws://127.0.0.1/api/games/{game}/socket") as page:
        update = page.receive_json()
        while turn < turns:
            prompt = update["prompt"]
            while (
                prompt["kind"] == "move" and prompt["choices"][(chosen := picks(prompt, random))[0]]["verb"] == "battle"
            ):
                pass
            if prompt["kind"] != "move":
                chosen = picks(prompt, random)
            page.send_json({"type": "answer", "number": prompt["number"], "picks": chosen})
            sizes.append(len(text := page.receive_text()))
            update = json.loads(text)
            turn += sum(beat["kind"] == "turn" for beat in update["beats"])
        page.send_json({"type": "concede"})
        page.receive_json()
    return sizes


def fetch(client: TestClient, path: str) -> tuple[float, bytes]:
    started = time.process_time()
    body = client.get(f"/api/{path}").raise_for_status().content
    return time.process_time() - started, body


def long_game(home: Path) -> list[bool]:
    client, game = TestClient(create_app(home), base_url="http://127.0.0.1"), begin(home)
    sizes = play(client, game, TURNS)
    tenth = len(sizes) // 10
    listed = fetch(client, "history")[0]
    while json.loads(fetch(client, "history")[1]).get("filing"):
        time.sleep(0.5)
    taken, replay = fetch(client, f"history/{game}")
    file = fetch(client, f"history/{game}/file")[1]
    print(f"{len(sizes):,} moves in {TURNS} turns. The replay's file: {len(file):,} bytes")
    return [
        report("The largest message of a move", max(sizes) / 1000, 100, "kB"),
        report(
            "The last tenth of the moves' messages, against the first",
            sum(sizes[-tenth:]) / sum(sizes[:tenth]),
            1.5,
            "times",
        ),
        report("History's list, as that game ends", listed * 1000, 200, "ms"),
        report("Its replay", len(replay) / 1e6, 2, "MB"),
        report("Sending its replay", taken * 1000, 200, "ms"),
    ]


def long_list(home: Path) -> list[bool]:
    client, game = TestClient(create_app(home), base_url="http://127.0.0.1"), begin(home)
    play(client, game, 6)
    fetch(client, f"history/{game}")
    for file in [*home.glob(f"*/{game}.*")]:
        for number in range(GAMES - 1):
            shutil.copy(file, file.with_stem(f"copy-{number}"))
    print(f"The first list of {GAMES:,} games that came from elsewhere: {fetch(client, 'history')[0]:.1f} s")
    taken, listed = fetch(TestClient(create_app(home), base_url="http://127.0.0.1"), "history")
    assert len(json.loads(listed)["entries"]) == GAMES
    return [report(f"History's list of {GAMES:,} games, after a restart", taken * 1000, 200, "ms")]


def main() -> None:
    with TemporaryDirectory() as one, TemporaryDirectory() as many:
        sys.exit(not all(long_list(Path(many)) + long_game(Path(one))))


if __name__ == "__main__":
    main()
