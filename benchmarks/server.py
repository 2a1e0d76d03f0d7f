"""Measures a real `duelhall serve`: its first page, its moves and its memory.

Run `python benchmarks/server.py`. With the shared folder, it imports the corpus and plays sample decks too.
"""

import compileall
import json
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

import httpx
import psutil
from websockets.sync.client import connect

SHARED = Path(os.environ.get("DUELHALL_SHARED", Path(__file__).resolve().parents[2] / "shared"))
SAMPLE_DECKS = 8
MOST_MOVES = 400
HINTS = 20


def main() -> None:
    # As an install leaves it: start-up is not to include compiling the source.
    compileall.compile_dir(Path(__file__).resolve().parents[1] / "src", quiet=1)
    with TemporaryDirectory() as home, socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
        probe.close()
        command = [sys.executable, "-m", "duelhall", "serve", "--no-browser", "--port", str(port)]
        environment = os.environ | {
            "DUELHALL_HOME": home,
            "DUELHALL_SEED": "benchmark",
            "DUELHALL_ARTWORK_URL": "nowhere",
        }
        started = time.perf_counter()
        server = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL)
        try:
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as client:
                met = measure(client, server, started, Path(home))
        finally:
            server.terminate()
            server.wait()
    print(f"Load average {psutil.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")
    sys.exit(not met)


def measure(client: httpx.Client, server: psutil.Process, started: float, folder: Path) -> bool:
    home = first_page(client, server)
    met = [report("First page, with its decks", time.perf_counter() - started, 3, "s")]
    decks, peak = [deck["id"] for deck in home["decks"]], 0
    if SHARED.is_dir():
        peak = import_corpus(client, server)
        files = sorted((SHARED / "samples/decks").rglob("*.ydk"))
        for file in files[:: len(files) // SAMPLE_DECKS][:SAMPLE_DECKS]:
            added = client.post("/api/decks", params={"name": file.name}, content=file.read_bytes())
            decks.append(added.raise_for_status().json()["summary"]["id"])
    else:
        print(f"{SHARED} is absent: no corpus is imported, and only built-in decks play.")
    moves = []
    for number, deck in enumerate(decks):
        moves += play(begin(client, deck, home["difficulties"][number % len(home["difficulties"])]), Random(number))
        peak = max(peak, server.memory_info().rss)
    beside_hints = []
    with ThreadPoolExecutor(1) as thread:
        hints = thread.submit(follow_hints, begin(client, decks[0], home["difficulties"][1]))
        while not hints.done():
            beside_hints += play(begin(client, decks[0], home["difficulties"][1]), Random(len(beside_hints)))
    print(
        f"A hint: {hints.result()[0]:.1f} s for the first, and {max(hints.result()[1:]):.1f} s for the slowest after it"
    )
    for title, times in (
        ("Any move", [took for took, _ in moves]),
        ("A move that plays some of the Horde's turn", [took for took, of_horde in moves if of_horde]),
        ("Any move, while another table takes hint after hint", [took for took, _ in beside_hints]),
    ):
        cuts = quantiles(times, n=20)
        met.append(report(f"{title}, 95th percentile of {len(times)} (median {cuts[9]:.1f})", cuts[18], 50, "ms"))
    met.append(report("Memory at its highest", peak / 1e6, 300, "MB"))
    print(f"Largest saved game: {max(it.stat().st_size for it in folder.glob('games/*.sqlite')):,} bytes")
    return all(met)


def first_page(client: httpx.Client, server: psutil.Process) -> dict:
    while server.status() != psutil.STATUS_ZOMBIE:
        try:
            client.get("/").raise_for_status()
            return client.get("/api/home").raise_for_status().json()
        except httpx.ConnectError:
            time.sleep(0.02)
    sys.exit("The server did not start.")


def import_corpus(client: httpx.Client, server: psutil.Process) -> int:
    """Through the server itself, as a user does. Returns the most memory that it held meanwhile."""
    peak = 0
    for name in ("cards.json.gz", "aliases.json"):
        status = client.post("/api/store/import", params={"name": name}, content=(SHARED / "cards" / name).read_bytes())
        while status.raise_for_status().json()["busy"]:
            time.sleep(0.05)
            peak = max(peak, server.memory_info().rss)
            status = client.get("/api/store")
        if error := status.json()["error"]:
            sys.exit(error)
    return peak


def begin(client: httpx.Client, deck: str, level: dict) -> str:
    game = client.post("/api/games", json={"deck": deck, "horde": level["horde"], "settings": level["settings"]})
    return f"ws://{client.base_url.netloc.decode()}/api/games/{game.raise_for_status().json()['id']}/socket"


def follow_hints(address: str) -> list[float]:
    """The seconds that each took to come."""
    waits = []
    with connect(address, max_size=None, proxy=None) as page:
        update = json.loads(page.recv())
        while update["prompt"] and len(waits) < HINTS:
            asked = time.perf_counter()
            while not update["hint"]:
                page.send(json.dumps({"type": "hint"}))
                update = json.loads(page.recv())
                time.sleep(0.05)
            waits.append(time.perf_counter() - asked)
            answer = {"type": "answer", "number": update["prompt"]["number"], "picks": update["hint"]["picks"]}
            page.send(json.dumps(answer))
            update = json.loads(page.recv())
    return waits


def play(address: str, random: Random) -> list[tuple[float, bool]]:
    """Each move's milliseconds from sending to the reply, and whether the Horde acted in it."""
    moves = []
    with connect(address, max_size=None, proxy=None) as page:
        update = json.loads(page.recv())
        while (prompt := update["prompt"]) and len(moves) < MOST_MOVES:
            answer = json.dumps({"type": "answer", "number": prompt["number"], "picks": picks(prompt, random)})
            sent = time.perf_counter()
            page.send(answer)
            reply = page.recv()
            took = (time.perf_counter() - sent) * 1000
            update = json.loads(reply)
            if update["type"] != "update" or update["notice"]:
                sys.exit(f"The game went wrong: {update.get('message') or update['notice']}")
            moves.append((took, any(beat["seat"] and beat["kind"] == "phase" for beat in update["beats"])))
    return moves


def picks(prompt: dict, random: Random) -> list[int]:
    """At random, but mostly Summoning and attacking, so that the moves are those of a real game."""
    if prompt["kind"] == "number":
        return [prompt["least"]]
    choices = prompt["choices"]
    if prompt["kind"] in ("move", "tools"):
        weights = {"attack": 30, "summon": 10, "battle": 5, "done": 100, "tools": 0.2, "end": 0.5}
        return random.choices(range(len(choices)), [weights.get(choice["verb"], 1) for choice in choices])
    return random.sample(range(len(choices)), random.randint(prompt["least"], max(prompt["least"], 1)))


def report(title: str, measured: float, target: float, unit: str) -> bool:
    print(f"{title}: {measured:.1f} {unit} (target {target} {unit}){'' if measured <= target else ': MISSED'}")
    return measured <= target


if __name__ == "__main__":
    main()
