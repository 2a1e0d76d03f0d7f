"""Measures how soon a move reaches all four pages of a room, through a real `duelhall serve` on loopback.

Run `python benchmarks/rooms.py`. Four people draft the built-in cube and play SCRY, at random, for one game.
"""

import asyncio
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

import httpx
import psutil
from server import picks, report
from websockets.asyncio.client import ClientConnection, connect

SEATS, TARGET_MS = 4, 100
SETTLE = 0.03
"""Between moves, so that each is timed alone, and no guest sends faster than a room allows."""


class Page:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket, self.room, self.update, self.refusals = socket, {}, {}, 0
        self.heard: list[float] = []
        self.news = asyncio.Event()
        self.listening = asyncio.create_task(self.listen())

    async def listen(self) -> None:
        async for text in self.socket:
            self.heard.append(time.perf_counter())
            message = json.loads(text)
            self.refusals += message["type"] == "refusal"
            if message.get("notice") and "has conceded" not in message["notice"]:
                sys.exit(f"The game went wrong: {message['notice']}")
            self.room = message.get("room", self.room) if message["type"] == "room" else self.room
            self.update = message if message["type"] == "update" else self.update
            self.news.set()


async def timed(pages: list[Page], sender: Page, **message: object) -> tuple[float, bool]:
    """Milliseconds until the last page that hears of it has, and whether all of them did."""
    for page in pages:
        page.heard.clear()
    sender.news.clear()
    sent = time.perf_counter()
    await sender.socket.send(json.dumps(message))
    await sender.news.wait()
    while message["type"] == "answer" and (sender.update["prompt"] or {}).get("number") == message["number"]:
        # That was the news of someone being passed for.
        sender.news.clear()
        await asyncio.wait_for(sender.news.wait(), 30)
    # A pong comes after whatever a page was sent before it.
    await asyncio.sleep(SETTLE)
    await asyncio.gather(*[await page.socket.ping() for page in pages])
    heard = [page.heard[0] for page in pages if page.heard]
    return (max(heard) - sent) * 1000, len(heard) == len(pages)


async def play(address: str, seated: dict, cookie: str) -> dict[str, list[float]]:
    pages, random = [], Random(1)
    times: dict[str, list[float]] = {"A move, to all four pages": [], "A private answer": [], "A pick": []}
    shared, private, picked = times.values()
    for seat in range(SEATS):
        headers = {} if seat else {"Cookie": cookie}
        url = f"ws://{address}/api/rooms/{seated['room']}/socket"
        pages.append(page := Page(await connect(url, additional_headers=headers, max_size=None, proxy=None)))
        await timed(pages, page, type="hello", token=None if seat else seated["token"])
        if seat:
            await timed(pages, page, type="join", name=f"Guest {seat}")
    host = pages[0]
    await timed(pages, host, type="start")
    while host.room["stage"] == "draft":
        page = random.choice([page for page in pages if page.room["draft"]["pack"]])
        draft = page.room["draft"]
        picked.append((await timed(pages, page, type="pick", number=draft["number"], card=draft["pack"][0]))[0])
    await timed(pages, host, type="start")
    while not host.update.get("result"):
        if not (asked := [page for page in pages if page.update.get("prompt")]):
            await asyncio.sleep(SETTLE)
            continue
        prompt = (page := random.choice(asked)).update["prompt"]
        refusals = page.refusals
        took, to_all = await timed(pages, page, type="answer", number=prompt["number"], picks=choose(prompt, random))
        # Otherwise the room had just passed for them.
        if page.refusals == refusals:
            (shared if to_all else private).append(took)
    for page in pages:
        await page.socket.close()
    return times


def choose(prompt: dict, random: Random) -> list[int]:
    plays = [index for index, choice in enumerate(prompt["choices"]) if choice["verb"] not in ("ally", "part")]
    if prompt["kind"] != "move":
        return picks(prompt, random)
    return [plays[picks({**prompt, "choices": [prompt["choices"][index] for index in plays]}, random)[0]]]


@contextmanager
def shared_server(seed: str = "") -> Iterator[tuple[psutil.Popen, str, str]]:
    """Its process, its address, and the host's cookie."""
    command = [sys.executable, "-m", "duelhall", "serve", "--no-browser", "--port", "0"]
    with TemporaryDirectory() as home:
        environment = os.environ | {"DUELHALL_HOME": home, "DUELHALL_SEED": seed, "DUELHALL_ARTWORK_URL": "nowhere"}
        shared = [*command, "--public-url", "http://localhost"]
        server = psutil.Popen(shared, env=environment, stdout=subprocess.PIPE, encoding="utf-8", errors="replace")
        try:
            address, token = re.search(r"http://(\S+)/host/(\S+)\?", server.stdout.readline()).groups()
            reply = httpx.get(f"http://{address}/host/{token}", timeout=60, trust_env=False)
            yield server, address, reply.headers["Set-Cookie"].split(";")[0]
        finally:
            server.terminate()
            server.wait()


def main() -> None:
    with shared_server("benchmark") as (server, address, cookie):
        with httpx.Client(base_url=f"http://{address}", headers={"Cookie": cookie}, trust_env=False) as client:
            seated = client.post("/api/rooms", json={"name": "Host"}, timeout=60).raise_for_status().json()
        before = sum(server.cpu_times()[:2])
        times = asyncio.run(play(address, seated, cookie))
        spent = sum(server.cpu_times()[:2]) - before
    met = []
    for title, taken in times.items():
        cuts = quantiles(taken, n=20)
        met.append(
            report(f"{title}, 95th percentile of {len(taken)} (median {cuts[9]:.1f})", cuts[18], TARGET_MS, "ms")
        )
    print(f"The server's processor time for each: {spent * 1000 / sum(map(len, times.values())):.1f} ms")
    print(f"Load average {psutil.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
