"""Measures that, below the limits, ten times the usual size costs no more than ten times as much.

Run `python benchmarks/limits.py`. Cost is processor time, the least of a few runs, and the most memory that Python
held. Both are given as a multiple of the usual size's. All cards are invented, so it needs no shared folder.
Decks and other lists are in lists.py.
"""

import gc
import gzip
import json
import sqlite3
import sys
import time
import tracemalloc
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from duelhall.cards.importing import import_file
from duelhall.server.hall import Hall
from duelhall.server.rooms.messages import Join, NewRoom, RoomSettings
from duelhall.server.rooms.room import Guest
from duelhall.server.rooms.rooms import Rooms

RUNS = 3
MOST, NOISE = 10, 1.25
"""Work that is all per item costs exactly ten times as much, so a miss must be more than timing's own scatter."""

Work = Callable[[], object]


def record(number: int, name: str = "") -> dict:
    stats = {"monster_type_line": "Warrior / Effect", "attribute": "EARTH", "level": 4, "atk": 1000, "def": 900}
    words = {"name": {"en": name or f"Card {number}"}, "text": {"en": f"A tale of number {number}. " * 12}}
    return {"password": number, "card_type": "Monster", **words, **stats}


def importing(folder: Path, data: bytes) -> Work:
    (path := folder / "cards").write_bytes(data)
    return lambda: import_file(path, Path(mkdtemp(dir=folder)))


def cards(folder: Path, size: int) -> Work:
    return importing(folder, gzip.compress(json.dumps([record(n + 1) for n in range(size)]).encode()))


def namesakes(folder: Path, size: int) -> Work:
    return importing(folder, json.dumps([record(n + 1, "Bell") for n in range(size)]).encode())


def alias_chain(folder: Path, size: int) -> Work:
    return importing(folder, json.dumps([[n + 1, n + 2] for n in range(size)]).encode())


def database(folder: Path, size: int) -> Work:
    with closing(sqlite3.connect(":memory:")) as cdb:
        cdb.execute("CREATE TABLE datas (id, ot, alias, setcode, type, atk, def, level, race, attribute)")
        cdb.execute("CREATE TABLE texts (id, name, desc)")
        for number in range(1, size + 1):
            cdb.execute("INSERT INTO datas VALUES (?, 3, 0, 0, 33, 1000, 900, 4, 1, 1)", [number])
            cdb.execute("INSERT INTO texts VALUES (?, ?, 'A tale.')", [number, f"Card {number}"])
        return importing(folder, cdb.serialize())


def spectators(folder: Path, size: int) -> Work:
    rooms = Rooms(folder, Hall(folder))
    seated = rooms.create(NewRoom("Ann"))
    room, host = rooms.open(seated.room), Guest(True, seated.token)
    for guest in (host, *(Guest(False) for _ in range(size))):
        room.enter(guest)

    def rename() -> None:
        for number in range(50):
            room.receive(host, Join(f"Ann {number}"))
            room.take_mail()

    return rename


def saved_rooms(folder: Path, size: int) -> Work:
    rooms = Rooms(folder, Hall(folder))
    for _ in range(size):
        rooms.create(NewRoom("Ann", RoomSettings(), start=True))
    return rooms.summaries


CASES = [
    ("Cards in gzipped JSON", cards, 1400),
    ("Cards of one name", namesakes, 1400),
    ("Cards in a .cdb", database, 1400),
    ("Aliases, each of the next", alias_chain, 3300),
    ("Spectators of a change", spectators, 2),
    ("Rooms on the first page", saved_rooms, 6),
]


def cost(prepare: Callable[[Path, int], Work], size: int) -> tuple[float, int]:
    with TemporaryDirectory() as folder:
        work, seconds = prepare(Path(folder), size), []
        for _ in range(RUNS):
            gc.collect()
            started = time.process_time()
            work()
            seconds.append(time.process_time() - started)
        tracemalloc.start()
        work()
        memory = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return min(seconds), memory


def main() -> None:
    # As the `duelhall` command sets it.
    gc.set_threshold(50_000)
    met = []
    for title, prepare, usual in CASES:
        (seconds, memory), (more_seconds, more_memory) = cost(prepare, usual), cost(prepare, 10 * usual)
        ratios = more_seconds / seconds, more_memory / memory
        met.append(max(ratios) <= MOST * NOISE)
        sizes = f"{usual:,} in {seconds * 1000:.0f} ms, then {10 * usual:,}"
        verdict = f"(target {MOST}){'' if met[-1] else ': MISSED'}"
        print(f"{title}, {sizes}: {ratios[0]:.1f} times the time, {ratios[1]:.1f} the memory {verdict}", flush=True)
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
