"""Measures the pages that have to do with many cards: before any is compiled, and once their scripts are kept.

Run `python benchmarks/waits.py`. It needs the shared folder. The times are the server's processor time, through the
real routes, each after a restart.
"""

import gc
import os
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from fastapi.testclient import TestClient
from server import SHARED, report

from duelhall.cache import cache_in
from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.cards.importing import import_file
from duelhall.cards.lists import to_ydk
from duelhall.cards.shelf import Shelf
from duelhall.server.facts import card_info
from duelhall.server.web.app import create_app
from duelhall.text import compile_card

TARGET_MS, CHOSEN_MS = 200, 1000
SEARCH = {"filter": {"kinds": ["field"], "good_fits": True}, "collection": None, "settings": {}, "start": 0}
NOTHING = SEARCH | {"filter": {"words": "no such card"}}
"""Asked first, to have the cards indexed."""
GENERATE = {"dials": {"effects": 40, "spells": 20}, "collection": None, "settings": {}, "lines": []}


def restarted(home: Path) -> TestClient:
    compile_card.cache_clear(), card_info.cache_clear()
    client = TestClient(create_app(home), base_url="http://127.0.0.1")
    # As `serve` does. Otherwise a request might pay for scanning the cards that this program holds.
    gc.freeze()
    client.get("/api/home")
    return client


def taken(client: TestClient, path: str, body: dict | None = None) -> float:
    started = time.process_time()
    client.request("POST" if body else "GET", f"/api/{path}", json=body).raise_for_status()
    return (time.process_time() - started) * 1000


def room(cube: str, decks: str = "draft") -> dict:
    return {"name": "Host", "settings": {"cube": cube, "decks": decks}, "start": decks == "dealt"}


def settings(home: Path, what: str, cube: str) -> list[bool]:
    client = restarted(home)
    return [
        report(f"A room's settings, with {what}", taken(client, "room-options"), TARGET_MS, "ms"),
        report("  choosing it", taken(client, "rooms", room(cube)), CHOSEN_MS, "ms"),
        report(
            "  each change after that", median(taken(client, "rooms", room(cube)) for _ in range(5)), TARGET_MS, "ms"
        ),
    ]


def kept(home: Path, what: str, path: str, body: dict) -> bool:
    """Their cards cannot be done without, and a server compiles them all in the background as it starts."""
    times = []
    for _ in range(2):
        taken(client := restarted(home), "builder/search", NOTHING)
        times.append(taken(client, path, body))
    return report(f"{what} ({times[0] / 1000:.1f} s with no script kept)", times[1], CHOSEN_MS, "ms")


def main() -> None:
    os.environ["DUELHALL_SEED"] = "benchmark"
    with TemporaryDirectory() as folder:
        cache_in(home := Path(folder))
        import_file(SHARED / "cards/cards.json.gz", home)
        catalog, shelf = Catalog.open(home), Shelf(home)
        files = [it for it in sorted((SHARED / "samples/cubes").iterdir()) if "collection" not in it.name]
        sample, *_ = [shelf.save_cube(it.stem, it.read_bytes(), catalog) for it in files]
        met = settings(home, f"the {len(files)} sample cubes", sample)
        cards = [it for it in catalog.all() if it.passcode < 10**8 and not it.in_extra_deck and "token" not in it.kinds]
        large = shelf.save_cube("Large", to_ydk(Deck("", tuple(cards[:9900]))), catalog)
        met += settings(home, "one of 9,900 cards too", large)
        client = restarted(home)
        taken(client, "builder/search", NOTHING)
        met.append(report("A search that no card passes", taken(client, "builder/search", SEARCH), TARGET_MS, "ms"))
        met.append(kept(home, "Generating a Horde with effects", "builder/generate", GENERATE))
        met.append(kept(home, "Dealing four decks from a cube, and starting", "rooms", room(sample, "dealt")))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
