"""Measures the pages that have to do with many cards: before any is compiled, and once their scripts are kept.

Run `python benchmarks/waits.py`. It needs the shared folder. The times are the server's processor time, through the
real routes, each after a restart. Keeping every card's script first takes some minutes: `--cold` leaves that out.
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi.testclient import TestClient
from server import SHARED, report

from duelhall.cache import cache_in
from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.cards.importing import import_file
from duelhall.cards.lists import to_ydk
from duelhall.cards.shelf import Shelf
from duelhall.server.compiling import compile_all
from duelhall.server.facts import card_info
from duelhall.server.web.app import create_app
from duelhall.text import compile_card

TARGET_MS, CHOSEN_MS = 200, 1000
SEARCH = {"filter": {"kinds": ["field"], "good_fits": True}, "collection": None, "settings": {}, "start": 0}
GENERATE = {"dials": {"effects": 40, "spells": 20}, "collection": None, "settings": {}, "lines": []}


def restarted(home: Path) -> TestClient:
    compile_card.cache_clear(), card_info.cache_clear()
    client = TestClient(create_app(home), base_url="http://127.0.0.1")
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
        report("  each change after that", taken(client, "rooms", room(cube)), TARGET_MS, "ms"),
    ]


def main() -> None:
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
        taken(client, "builder/search", SEARCH | {"filter": {"words": "no such card"}})
        met.append(report("A search that no card passes", taken(client, "builder/search", SEARCH), TARGET_MS, "ms"))
        if "--cold" not in sys.argv:
            started = time.process_time()
            compile_all(home)
            size = sum(it.stat().st_size for it in home.glob("cache/*")) / 1e6
            print(f"Keeping every script, in the background: {time.process_time() - started:.0f} s, {size:.0f} MB")
            client = restarted(home)
            taken(client, "builder/search", SEARCH | {"filter": {"words": "no such card"}})
            met.append(report("Then, generating a Horde", taken(client, "builder/generate", GENERATE), CHOSEN_MS, "ms"))
            dealt = taken(client, "rooms", room(sample, "dealt"))
            met.append(report("Then, dealing four decks from a cube and starting", dealt, CHOSEN_MS, "ms"))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
