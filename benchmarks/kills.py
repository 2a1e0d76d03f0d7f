"""Kills a real `duelhall serve` outright, again and again, and checks that no acknowledged move is ever lost.

Run `python benchmarks/kills.py [KILLS]`. At each kill, Solitaire, SCRY, a draft and a companion game are all being
played as fast as the server answers.
"""

import json
import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import httpx
from server import picks
from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.sync.client import ClientConnection, connect

KILLS = 50
MOST_MOVES, MOST_SECONDS = 60, 0.05
"""The server is killed after a random number of moves, and then a random moment more."""
PATIENCE = 120


class Player:
    """Remembers what the server has acknowledged, across its restarts."""

    title: str

    def __init__(self) -> None:
        self.random, self.acknowledged = Random(self.title), 0
        self.losses: list[str] = []
        self.address: str | None = None
        """Of its game. None once that is over, and before the first."""
        self.story: list[object] = []
        self.answered = -1

    def play_on(self, client: httpx.Client, resumed: threading.Barrier) -> None:
        """Checks what has survived, and then plays until the server is gone."""
        moves = self.play(client)
        try:
            next(moves)
        except BaseException:
            resumed.abort()
            raise
        resumed.wait(PATIENCE)
        with suppress(ConnectionClosed, httpx.TransportError, ConnectionError, EOFError, InvalidHandshake):
            while True:
                for _ in moves:
                    pass
                self.address, self.story, self.answered = None, [], -1
                moves = self.play(client)

    def play(self, client: httpx.Client) -> Iterator[None]:
        """One game, from where it stands. It yields once it has checked that."""
        raise NotImplementedError

    def check(self, story: list[object], asked: int | None, notice: str | None) -> None:
        """The one move that was on its way may have been made too."""
        if notice or story[: len(self.story)] != self.story or (asked is not None and asked <= self.answered):
            self.losses.append(f"{self.title}, {self.address}: question {asked} after {self.answered}. {notice or ''}")
        self.story = story


class AtATable(Player):
    def follow(self, page: ClientConnection) -> Iterator[None]:
        update = hear(page, "update")
        self.check(update["log"], update["prompt"] and update["prompt"]["number"], update["notice"])
        yield
        sent = None
        while not update["result"]:
            if (prompt := update["prompt"]) and prompt["number"] != sent:
                sent = prompt["number"]
                page.send(json.dumps({"type": "answer", "number": sent, "picks": picks(prompt, self.random)}))
            update = hear(page, "update")
            if update["log"] is not None:
                self.story = self.story[: update["lines_kept"]] + update["log"]
            self.story = self.story + [beat["line"] for beat in update["beats"] if beat["line"]]
            if sent not in (None, self.answered, update["prompt"] and update["prompt"]["number"]):
                self.answered, self.acknowledged = sent, self.acknowledged + 1


class Solitaire(AtATable):
    title = "Solitaire"

    def play(self, client: httpx.Client) -> Iterator[None]:
        self.address = self.address or post(client, "games", deck="warriors", horde="rabble", settings={})["id"]
        with socket_to(client, f"games/{self.address}") as page:
            yield from self.follow(page)


class Scry(AtATable):
    title = "SCRY"

    def play(self, client: httpx.Client) -> Iterator[None]:
        self.address = (
            self.address or post(client, "rooms", name="Ann", settings={"decks": "dealt"}, start=True)["room"]
        )
        with socket_to(client, f"rooms/{self.address}") as page:
            page.send(json.dumps({"type": "hello", "token": None}))
            yield from self.follow(page)


class Draft(Player):
    title = "A draft"

    def play(self, client: httpx.Client) -> Iterator[None]:
        self.address = self.address or post(client, "rooms", name="Ann", start=True)["room"]
        with socket_to(client, f"rooms/{self.address}") as page:
            page.send(json.dumps({"type": "hello", "token": None}))
            room = hear(page, "room")["room"]
            if draft := room["draft"]:
                self.check(draft["picks"], draft["number"], None)
            elif missing := set(self.story) - {*room["building"]["deck"], *room["building"]["spare"]}:
                self.losses.append(f"{self.title}, {self.address}: {len(missing)} picks are gone.")
            yield
            while draft:
                number = draft["number"]
                page.send(json.dumps({"type": "pick", "number": number, "card": self.random.choice(draft["pack"])}))
                while draft and (draft["number"] == number or not draft["pack"]):
                    draft = hear(page, "room")["room"]["draft"]
                self.story = draft["picks"] if draft else self.story
                self.answered, self.acknowledged = number, self.acknowledged + 1


class Companion(Player):
    title = "The companion"

    def play(self, client: httpx.Client) -> Iterator[None]:
        self.address = self.address or post(client, "companion", horde="rabble", settings={})["id"]
        now = client.get(f"companion/{self.address}").raise_for_status().json()
        self.check(now["log"], now["number"], now["notice"])
        yield
        while not now["verdict"]:
            onward = {"type": "end" if now["cue"]["occasion"] == "your turn" else "next"}
            deed, number = self.random.choice([onward, onward, {"type": "life", "change": 300}]), now["number"]
            now = post(client, f"companion/{self.address}/say", number=number, deed=deed)
            self.story, self.answered, self.acknowledged = now["log"], number, self.acknowledged + 1


def post(client: httpx.Client, path: str, **body: object) -> dict:
    return client.post(path, json=body).raise_for_status().json()


def socket_to(client: httpx.Client, path: str) -> ClientConnection:
    return connect(f"ws://{client.base_url.netloc.decode()}/api/{path}/socket", max_size=None, proxy=None)


def hear(page: ClientConnection, kind: str) -> dict:
    while (message := json.loads(page.recv(PATIENCE)))["type"] != kind:
        # In SCRY the table may have just passed for a player with nothing to do.
        if message["type"] == "refusal" and "answered already" not in message["message"]:
            raise RuntimeError(message["message"])
    return message


def serve_and_kill(home: str, players: list[Player], moves: int, seconds: float) -> None:
    command = [sys.executable, "-m", "duelhall", "serve", "--no-browser", "--port", "0"]
    with (
        subprocess.Popen(
            command,
            env=os.environ | {"DUELHALL_HOME": home, "DUELHALL_ARTWORK_URL": "nowhere"},
            stdout=subprocess.PIPE,
            text=True,
        ) as server,
        ThreadPoolExecutor(len(players)) as threads,
    ):
        try:
            address = re.search(r"http://[\d.:]+", server.stdout.readline())[0]
            client = httpx.Client(base_url=f"{address}/api/", timeout=PATIENCE, trust_env=False)
            resumed = threading.Barrier(len(players) + 1)
            playing = [threads.submit(player.play_on, client, resumed) for player in players]
            with suppress(threading.BrokenBarrierError):
                resumed.wait(PATIENCE)
            moves += sum(player.acknowledged for player in players)
            while sum(player.acknowledged for player in players) < moves and not any(it.done() for it in playing):
                time.sleep(0.01)
            time.sleep(seconds)
        finally:
            server.kill()
    client.close()
    for each in sorted(playing, key=lambda it: isinstance(it.exception(), threading.BrokenBarrierError)):
        each.result()


def main() -> None:
    kills, random = int(sys.argv[1]) if sys.argv[1:] else KILLS, Random()
    players = [Solitaire(), Scry(), Draft(), Companion()]
    with TemporaryDirectory() as home:
        for _ in range(kills):
            serve_and_kill(home, players, random.randint(5, MOST_MOVES), random.uniform(0, MOST_SECONDS))
        # To check on the last.
        serve_and_kill(home, players, 0, 0)
        damaged = [path.name for path in Path(home).rglob("*.damaged")]
    for player in players:
        print(f"{player.title}: {player.acknowledged} moves acknowledged, {len(player.losses)} times found lacking")
    print(f"{kills} kills, {len(damaged)} damaged files (target: nothing lacking or damaged)")
    sys.exit("\n".join([*damaged, *(loss for player in players for loss in player.losses)]) or 0)


if __name__ == "__main__":
    main()
