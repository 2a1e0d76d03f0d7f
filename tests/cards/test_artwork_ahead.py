"""Neither the requests for artwork nor how fast it loads say what anybody was shown."""

import asyncio
import time

import pytest
from fastapi.testclient import TestClient

from duelhall.cards import artwork, builtin
from duelhall.cards.artwork import Artwork
from duelhall.cards.builtin.cards import pool
from duelhall.cards.card import Card
from duelhall.server.web.access import Access
from duelhall.server.web.app import create_app
from tests.cards.test_artwork import JPEG

CARDS = [Card(number, "Card", frozenset()) for number in range(1, 31)]
SHARED_AT = Access("http://localhost", "t" * 24)


@pytest.fixture(autouse=True)
def pictures(site, monkeypatch):
    monkeypatch.setattr(builtin, "pool", pool)
    monkeypatch.setattr(artwork, "GAP", 0.002)
    site.replies = {f"/art/{card.passcode}.jpg": JPEG for card in (*CARDS, *pool())}


def asked(site):
    return [int(path.removeprefix("/art/").removesuffix(".jpg")) for path in site.asked]


async def fetched_ahead(cache, cards, public):
    worker = asyncio.create_task(cache.fetch_ahead())
    cache.expect(cards, public=public)
    while cache._expected or cache._turn.locked():
        await asyncio.sleep(0.01)
    worker.cancel()


def test_a_list_is_fetched_once_in_an_order_of_its_own_and_within_the_rate(site, tmp_path, monkeypatch):
    monkeypatch.setattr(artwork, "GAP", 0.02)
    began = time.monotonic()
    for folder in "ab":
        asyncio.run(fetched_ahead(Artwork(tmp_path / folder), CARDS * 2, public=True))
    first, second = asked(site)[:30], asked(site)[30:]
    assert first != second and sorted(first) == sorted(second) == [card.passcode for card in CARDS]
    assert time.monotonic() - began >= 58 * 0.02


def test_a_picture_that_is_wanted_now_does_not_wait_for_the_list(site, home):
    async def meanwhile():
        cache = Artwork(home)
        ahead = asyncio.create_task(fetched_ahead(cache, CARDS[1:], public=True))
        await asyncio.sleep(0)
        await asyncio.gather(cache.get(1), ahead)

    asyncio.run(meanwhile())
    assert asked(site).index(1) <= 1


@pytest.mark.parametrize("public", [False, True])
def test_a_guest_waits_as_for_a_fetch_unless_the_list_is_public(site, home, monkeypatch, public):
    site.replies["/art/1.jpg"] = lambda request: (time.sleep(0.2), request.send(JPEG))
    waits, sleep = [], asyncio.sleep

    async def waiting(cache, for_guest):
        waits.clear()
        assert await cache.get(1, for_guest=for_guest) == JPEG
        return max(waits, default=0) >= 0.2

    async def both():
        await fetched_ahead(cache := Artwork(home), CARDS[:1], public)
        monkeypatch.setattr(asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(0))
        return await waiting(cache, for_guest=False), await waiting(cache, for_guest=True)

    assert asyncio.run(both()) == (False, not public)
    assert asked(site) == [1]


@pytest.mark.parametrize("decks", ["draft", "brought"])
def test_a_room_fetches_its_whole_cube_or_its_decks(site, home, decks):
    lists = [builtin.cubes()[0].cards] if decks == "draft" else [it.deck.cards for it in builtin.decks()[:2]]
    wanted = sorted({card.passcode for cards in lists for card in cards})
    host = {SHARED_AT.cookie: SHARED_AT.token}
    with TestClient(create_app(home, SHARED_AT), SHARED_AT.address, cookies=host) as client:
        wish = {"name": "Ann", "settings": {"decks": decks, "seats": 2}, "start": True}
        seated = client.post("/api/rooms", json=wish, headers={"Origin": SHARED_AT.address}).json()
        with client.websocket_connect(f"ws://localhost/api/rooms/{seated['room']}/socket") as socket:
            socket.send_json({"type": "hello", "token": seated["token"]})
            socket.receive_json()
            give_up = time.monotonic() + 120
            while len(site.asked) < len(wanted) and time.monotonic() < give_up:
                time.sleep(0.05)
    assert sorted(asked(site)) == wanted


def test_the_route_tells_a_guest_from_the_host(home, monkeypatch):
    async def get(self, passcode, *, for_guest):
        return str(for_guest).encode()

    monkeypatch.setattr(Artwork, "get", get)
    app, path = create_app(home, SHARED_AT), f"/art/{pool()[0].passcode}"
    visitors = [TestClient(app, SHARED_AT.address, cookies=it) for it in ({}, {SHARED_AT.cookie: SHARED_AT.token})]
    assert [visitor.get(path).text for visitor in visitors] == ["True", "False"]
