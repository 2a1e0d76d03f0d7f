"""A room's cubes: no setting waits for one to be compiled, or read again."""

import shutil
import time
from dataclasses import replace

import pytest
from fastapi.testclient import TestClient

from duelhall.cards import builtin
from duelhall.cards.custom import Design, forged
from duelhall.cards.deck import Deck
from duelhall.cards.lists import to_ydk
from duelhall.cards.shelf import Shelf
from duelhall.server import compiling
from duelhall.server.hall import Hall
from duelhall.server.rooms.messages import NewRoom, RoomSettings
from duelhall.server.rooms.rooms import Rooms
from duelhall.server.web.app import create_app
from duelhall.text import compile_card

CARDS = builtin.cubes()[0].cards
RIDDLE = Design("Riddle", ["spell", "normal"], "Whistle until somebody answers.")


def listed(cards):
    return to_ydk(Deck("", tuple(cards))).encode()


@pytest.fixture
def rooms(home):
    return Rooms(home, Hall(home))


def test_bringing_listing_and_choosing_a_cube_compile_none_of_it(rooms):
    rooms.supply.options(for_host=True)
    before = compile_card.cache_info()
    cube = rooms.supply.add_cube("Mine.ydk", listed(CARDS))
    assert rooms.supply.options(for_host=True).cubes[-1].size == len(CARDS)
    rooms.create(NewRoom("Ann", RoomSettings(cube=cube.id)))
    assert compile_card.cache_info() == before


def test_a_cube_is_read_again_only_when_it_or_a_card_has_changed(rooms, monkeypatch):
    supply, hall, readings, load = rooms.supply, rooms.supply.hall, [], Shelf.load_cube
    monkeypatch.setattr(Shelf, "load_cube", lambda *args, **more: readings.append(args) or load(*args, **more))
    hall.catalog.own.save(RIDDLE)
    cube = supply.add_cube("Mine.txt", f"1 {CARDS[0].name}\n1 Riddle".encode()).id
    assert (supply.cube(cube)[0][1].text, len(readings)) == (RIDDLE.text, 1)
    hall.catalog.own.save(replace(RIDDLE, text="Draw 1 card."), forged(RIDDLE).passcode)
    assert supply.cube(cube)[0][1].text == "Draw 1 card."
    hall.shelf.keep(Deck("Mine", CARDS[:3]), "cube", listed(CARDS[:3]), replacing=cube)
    assert supply.cube(cube)[0] == CARDS[:3]


def test_the_assisted_cards_of_a_rooms_cube_are_counted_in_the_background(home):
    Hall(home).catalog.own.save(RIDDLE)
    client = TestClient(create_app(home), base_url="http://127.0.0.1")
    cube = client.post("/api/cubes?name=Mine.txt", content=f"1 {CARDS[0].name}\n1 Riddle").json()["id"]
    room = client.post("/api/rooms", json={"name": "Ann", "settings": {"cube": cube}}).json()["room"]
    counted, deadline = client.get(f"/api/rooms/{room}/assisted").json(), time.monotonic() + 120
    assert counted == {"assisted": 0, "read": 0, "cards": 2}
    while counted["read"] < 2 and time.monotonic() < deadline:
        time.sleep(0.1)
        counted = client.get(f"/api/rooms/{room}/assisted").json()
    assert counted == {"assisted": 1, "read": 2, "cards": 2}


def test_compiling_ahead_takes_in_every_card_with_the_saved_lists_before_the_store(home, corpus_home, monkeypatch):
    shutil.copy(corpus_home / "cards.sqlite", home)
    hall, compiled = Hall(home), []
    monkeypatch.setattr(compiling, "compile_card", compiled.append)
    every = [*hall.catalog.all()]
    chosen = next(it for it in reversed(every) if it.is_monster and "token" not in it.kinds)
    hall.shelf.save_cube("Mine", f"1 {chosen.name}")
    compiling.compile_all(home)
    assert compiled[: len(builtin.pool()) + 1] == [*builtin.pool(), chosen]
    assert set(compiled) >= set(every)
