"""Measures 50 four-seat tables at once, each moving once a second, through a real `duelhall serve` on loopback.

Run `python benchmarks/tables.py`. Every seat is a person with a page of their own, who plays SCRY at random. The games
are first played on to different ages, and one that ends gives way to a new room. Then short games come and go.
"""

import argparse
import asyncio
import json
import os
import sys
import time
from collections.abc import Callable
from random import Random
from statistics import quantiles

import httpx
import psutil
from rooms import SEATS, TARGET_MS, Page, choose, shared_server
from server import report
from websockets.asyncio.client import connect

MOST_MB, MOST_GROWTH_MB = 1000, 10
OLDEST = 250
"""In moves, of the games when the timing starts."""
ROUNDS, SHORT_GAME = 6, 4
PATIENCE = 60


class Table:
    def __init__(self, host: httpx.AsyncClient, number: int) -> None:
        self.host, self.random = host, Random(number)
        self.pages: list[Page] = []

    async def open(self, seats: int = SEATS) -> None:
        wish = {"name": "Host", "settings": {"decks": "dealt", "seats": seats}}
        seated = (await self.host.post("/api/rooms", json=wish)).raise_for_status().json()
        self.path, self.pages = f"/api/rooms/{seated['room']}", []
        url = f"ws://{self.host.base_url.netloc.decode()}{self.path}/socket"
        for seat in range(seats):
            headers = {} if seat else {"Cookie": self.host.headers["Cookie"]}
            socket = await connect(url, additional_headers=headers, max_size=None, proxy=None, open_timeout=PATIENCE)
            self.pages.append(page := Page(socket))
            await say(page, lambda it: it.room, type="hello", token=None if seat else seated["token"])
            if seat:
                await say(page, lambda it: it.room["you"], type="join", name=f"Guest {seat}")
        await say(self.pages[0], lambda it: it.room["building"], type="start")
        await say(self.pages[0], lambda it: it.update, type="start")

    async def close(self) -> None:
        for page in self.pages:
            await page.socket.close()
        (await self.host.delete(self.path)).raise_for_status()

    @property
    def is_over(self) -> bool:
        return any(page.update.get("result") for page in self.pages)

    async def move(self) -> float:
        """Milliseconds from sending an answer to hearing what came of it."""
        while True:
            if self.is_over:
                await self.close()
                await self.open()
            if not (asked := [page for page in self.pages if page.update.get("prompt")]):
                await asyncio.sleep(0.02)
                continue
            page = self.random.choice(asked)
            prompt, refusals, sent = page.update["prompt"], page.refusals, time.perf_counter()

            def is_answered(page: Page, number: int = prompt["number"], refusals: int = refusals) -> bool:
                return page.refusals > refusals or (page.update["prompt"] or {}).get("number") != number

            await say(page, is_answered, type="answer", number=prompt["number"], picks=choose(prompt, self.random))
            # Otherwise the room had just passed for them.
            if page.refusals == refusals:
                return (time.perf_counter() - sent) * 1000

    async def play(self, moves: int) -> None:
        for _ in range(moves):
            await self.move()

    async def keep_pace(self, seconds: int) -> list[float]:
        start, times = time.perf_counter() + self.random.random(), []
        for second in range(seconds):
            await asyncio.sleep(start + second - time.perf_counter())
            times.append(await self.move())
        return times

    async def play_a_short_game(self) -> None:
        """In a new room. It has two seats, so that conceding ends it and it goes to History."""
        await self.close()
        await self.open(seats=2)
        await self.play(SHORT_GAME)
        await say(self.pages[0], lambda it: it.update["result"], type="concede")


async def until(page: Page, holds: Callable[[Page], object]) -> None:
    while not holds(page):
        page.news.clear()
        await asyncio.wait_for(page.news.wait(), PATIENCE)


async def say(page: Page, is_answered: Callable[[Page], object], **message: object) -> None:
    await page.socket.send(json.dumps(message))
    await until(page, is_answered)


def processor_seconds(server: psutil.Process) -> float:
    """Without its child process, which files finished games at a low priority, and which no move waits for."""
    return sum(server.cpu_times()[:2])


def megabytes(server: psutil.Process) -> float:
    return sum(each.memory_info().rss for each in (server, *server.children(recursive=True))) / 1e6


async def measure(server: psutil.Process, host: httpx.AsyncClient, options: argparse.Namespace) -> list[bool]:
    tables = [Table(host, number) for number in range(options.tables)]
    for table in tables:
        await table.open()
    await asyncio.gather(*(table.play(OLDEST * number // len(tables)) for number, table in enumerate(tables)))
    before, started = processor_seconds(server), time.perf_counter()
    paced = await asyncio.gather(*(table.keep_pace(options.seconds) for table in tables))
    spent, took = processor_seconds(server) - before, time.perf_counter() - started
    times, sizes = [each for times in paced for each in times], [megabytes(server)]
    cuts = quantiles(times, n=20)
    print(f"{len(tables)} tables made {len(times)} moves in {took:.1f} s.")
    print(f"The server's processor time for each: {spent * 1000 / len(times):.1f} ms, or {spent / took:.0%} of a core")
    met = [report(f"A move, 95th percentile (median {cuts[9]:.1f})", cuts[18], TARGET_MS, "ms")]
    for _ in range(options.rounds):
        for table in tables:
            await table.play_a_short_game()
        sizes.append(megabytes(server))
    print(f"Memory, then after each {len(tables)} more games: {', '.join(f'{size:.0f}' for size in sizes)} MB")
    # The first rounds fill the caches of compiled cards.
    half = len(sizes) // 2
    growth = f"Growth over the last {len(tables) * (len(sizes) - 1 - half)} games"
    return [
        *met,
        report("Memory at its highest", max(sizes), MOST_MB, "MB"),
        report(growth, sizes[-1] - sizes[half], MOST_GROWTH_MB, "MB"),
    ]


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=30, help="for which moves are timed")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="in each of which every room gives way to another")
    options = parser.parse_args()
    with shared_server() as (server, address, cookie):
        settings = {"base_url": f"http://{address}", "headers": {"Cookie": cookie}, "timeout": PATIENCE}
        async with httpx.AsyncClient(**settings, trust_env=False) as host:
            met = await measure(server, host, options)
    print(f"Load average {psutil.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")
    sys.exit(not all(met))


if __name__ == "__main__":
    asyncio.run(main())
