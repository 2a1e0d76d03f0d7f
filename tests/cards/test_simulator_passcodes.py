"""A store that was made by the download, now or by the first release, knows EDOPro's own passcodes."""

import json
import shutil
import time
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from duelhall.cards.catalog import Catalog
from duelhall.cards.download import update
from duelhall.cards.lists import read_deck
from duelhall.cards.shelf import Shelf
from duelhall.server.web.app import create_app
from tests.cards.invented import write_cdb, yugi
from tests.cards.test_download import PRODECK, YUGI
from tests.shared import SHARED, needs_shared

OTHERS = (5002, 504700000, 511002000, 100408000, 101204000)


def known(catalog):
    return [number for number in (*OTHERS, 511000001) if catalog.by_passcode(number)]


def started(home):
    """The state of the store once a server has done whatever it does by itself."""
    with TestClient(create_app(home), "http://localhost") as client:
        while (store := client.get("/api/store").json())["busy"]:
            time.sleep(0.02)
    return store


@pytest.fixture
def first_release(home):
    shutil.copy(Path(__file__).parents[1] / "stored/version-1/cards.sqlite", home)
    return Catalog.open()


def test_they_come_with_the_cards_and_anime_cards_do_not(site, ignis, home):
    site.replies = {"/yugi": YUGI, "/prodeck": PRODECK} | ignis
    assert update().stored == 1
    assert known(Catalog.open()) == [*OTHERS]
    assert {card.name for card in read_deck("\n".join(map(str, OTHERS)), Catalog.open()).deck.main} == {"Bell"}
    site.asked.clear()
    started(home)
    assert site.asked == []


def test_one_missing_file_spoils_no_other(site, ignis):
    site.replies = {"/yugi": YUGI, "/prodeck": PRODECK} | ignis | {"/ignis/BabelCDB/master/cards.cdb": 404}
    (note,) = update().notes
    assert note.startswith("Project Ignis refused the request (HTTP 404")
    assert (known(Catalog.open()), Catalog.open().owed) == ([*OTHERS[1:]], [])


def test_a_source_that_was_down_is_asked_at_the_next_start(site, ignis, home):
    site.replies = {"/yugi": YUGI, "/prodeck": PRODECK} | dict.fromkeys(ignis, 503)
    update()
    assert "lacks some names and passcodes" in read_deck("504700000", Catalog.open()).problems[1].message
    site.replies, site.asked = ignis, []
    started(home)
    assert (known(Catalog.open()), site.asked, Catalog.open().owed) == ([*OTHERS], [*ignis], [])


def test_a_store_from_the_first_release_catches_up_and_so_do_its_decks(site, ignis, home, first_release):
    bell = yugi(5000, "Bell") | {"name": {"en": "Bell", "de": "Glocke"}}
    site.replies = {"/yugi": json.dumps([bell]).encode()} | ignis
    saved = Shelf().save("Mine", "1 Tonic\n1x 504700000\n1 Glocke", first_release)
    assert started(home)["error"] is None
    assert [card.name for card in Shelf().load(saved, first_release).deck.main] == ["Tonic", "Bell", "Bell"]
    assert first_release.owed == []


def test_with_no_network_it_stays_as_it_was(home, first_release):
    before = (home / "cards.sqlite").read_bytes()
    store = started(home)
    assert (store["error"], store["stage"], (home / "cards.sqlite").read_bytes()) == (None, "", before)


@needs_shared
def test_a_real_edison_deck_on_a_downloaded_store(site, tmp_path):
    aliases = json.loads((SHARED / "cards/aliases.json").read_text())
    old_texts = [
        {"id": int(other), "name": "Card (Pre-Errata)", "alias": main, "ot": 8}
        for other, main in aliases.items()
        if other.startswith(("5047", "511"))
    ]
    site.replies = {
        "/yugi": (SHARED / "cards/cards.json.gz").read_bytes(),
        "/ignis/BabelCDB/master/cards-unofficial.cdb": write_cdb(tmp_path / "old.cdb", *old_texts).read_bytes(),
    }
    update()
    catalog = Catalog.open()
    assert catalog.by_passcode(504700000).name == "Skull Dice"
    reading = read_deck(next(SHARED.glob("samples/decks/*/edison-lightsworn.ydk")).read_bytes(), catalog)
    assert [card.name for card in reading.deck.main].count("Ryko, Lightsworn Hunter") == 3
    # What is left is one server's own numbering, which Project Ignis does not list.
    assert all("9100030" in problem.message for problem in reading.problems if problem.kind == "unknown")
