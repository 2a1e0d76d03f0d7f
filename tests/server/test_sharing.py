"""A shared server over HTTP and WebSockets: host rights, guests, links and codes. All on loopback."""

import gc
import json
import re
import subprocess
import sys
from contextlib import contextmanager
from io import BytesIO
from types import SimpleNamespace
from weakref import WeakSet

import httpx
import pytest
import segno
from fastapi.testclient import TestClient
from typer.testing import CliRunner
from websockets.sync.client import connect

from duelhall import cli
from duelhall.cards import builtin, custom, lists
from duelhall.cards.deck import Deck
from duelhall.cards.own import OwnCards
from duelhall.errors import DuelhallError
from duelhall.server.rooms import limits
from duelhall.server.rooms.rooms import Rooms
from duelhall.server.web import network, serving
from duelhall.server.web.access import Access, host_token, public_address
from duelhall.server.web.app import create_app
from tests.server.received import Received

PUBLIC = "http://duel.test:8000"


@pytest.fixture
def access(home):
    return Access(PUBLIC, host_token(home))


@pytest.fixture
def client(home, access):
    """A guest's browser. The headers of `as_host` make one request the host's."""
    with TestClient(create_app(home, access, clock=lambda: 0), base_url=PUBLIC) as client:
        client.as_host = {"Cookie": f"{access.cookie}={access.token}"}
        yield client


def new_room(client, **wish):
    return client.post("/api/rooms", json={"name": "Ann", **wish}, headers=client.as_host).json()


@contextmanager
def page(client, room, token=None, headers=None):
    with client.websocket_connect(
        f"ws://duel.test:8000/api/rooms/{room}/socket", headers=dict(headers or {})
    ) as socket:
        socket.send_json({"type": "hello", "token": token})
        yield socket


def until(socket, kind):
    while (message := socket.receive_json())["type"] != kind:
        pass
    return message


def test_host_rights_come_from_the_token_and_never_from_loopback(client, access, home):
    assert client.get("http://127.0.0.1:8000/api/visitor").json() == {"host": False, "shared": True}
    assert client.get("/host/wrong-é").status_code == 403
    reply = client.get(access.host_link("abc"), follow_redirects=False)
    assert reply.headers["Location"] == "/#/room/abc"
    assert {"HttpOnly", "SameSite=strict"} <= set(reply.headers["Set-Cookie"].split("; "))
    assert (client.get("/api/visitor").json()["host"], client.get("/api/home").status_code) == (True, 200)
    assert host_token(home) == access.token


def test_a_guest_is_not_told_of_the_hosts_own_decks_and_cubes(client):
    listed = "\n".join(card.name for card in builtin.cubes()[0].cards[:50])
    for kind in ("decks", "cubes"):
        client.post(f"/api/{kind}?name=Private", content=listed, headers=client.as_host).raise_for_status()
    assert client.get("/api/room-options", headers=client.as_host).text.count("Private") == 2
    assert "Private" not in client.get("/api/room-options").text


def test_the_qr_codes_hold_the_guests_link_and_the_hosts(client, access):
    room = new_room(client)["room"]
    for name, link in (("qr", f"{PUBLIC}/#/room/{room}"), ("host-qr", f"{PUBLIC}/host/{access.token}?room={room}")):
        segno.make(link, micro=False).save(expected := BytesIO(), kind="svg", scale=8, light="#fff", omitsize=True)
        assert client.get(f"/api/rooms/{room}/{name}.svg", headers=client.as_host).content == expected.getvalue()


def test_a_guest_joins_brings_a_deck_and_plays_with_bots(client, home):
    seated = new_room(client, settings={"decks": "brought"})
    room, card = seated["room"], builtin.decks()[0].deck.main[0].name
    with page(client, room, seated["token"], client.as_host) as host, page(client, room) as guest:
        guest.send_json({"type": "join", "name": "Bob"})
        mine = {"X-Seat-Token": until(guest, "seated")["token"]}
        for bad in ("{", '{"type": "hello"}', '{"type": "start"}', '{"type": "pick", "number": "1"}'):
            guest.send_text(bad)
            assert until(guest, "refusal")["message"]
        host.send_json({"type": "start"})
        while until(guest, "room")["room"]["stage"] != "building":
            pass
        refused = client.post(f"/api/rooms/{room}/deck", content=f"2 {card}\n4 No Such Card", headers=mine)
        assert re.search("fill a hand.*No Such Card", refused.json()["message"])
        client.post(f"/api/rooms/{room}/deck?name=Mine.txt", content=f"9 {card}", headers=mine).raise_for_status()
        assert until(guest, "room")["room"]["building"]["name"] == "Mine"
        assert not list(home.glob("decks/*"))
        host.send_json({"type": "start"})
        seat = Received().update(until(guest, "update"))["scene"]["view"]["seats"][1]
        assert seat["deck"] + seat["hand_size"] == 9
        client.delete(f"/api/rooms/{room}", headers=client.as_host).raise_for_status()
        assert "no such room" in until(guest, "refusal")["message"]
    assert not list(home.glob("games/*.sqlite"))


def test_a_flood_is_refused_and_an_unknown_room_is_named(client):
    with page(client, new_room(client)["room"]) as guest:
        for _ in range(limits.MESSAGES.at_once + 1):
            guest.send_text("{")
            refusal = until(guest, "refusal")
        assert "Too many messages" in refusal["message"]
    with page(client, "nowhere") as lost:
        assert "no such room" in lost.receive_json()["message"]


def test_a_guests_custom_card_travels_with_their_deck_and_the_hosts_stay_private(client, home):
    OwnCards(home).save(custom.Design("Private Joke", ("spell", "normal"), "Draw 2 cards."))
    card = custom.forged(custom.Design("<i>Lucky</i> Find", ("spell", "normal"), "Draw 1 card."))
    seated = new_room(client, settings={"decks": "brought", "seats": 2})
    room, address = seated["room"], f"/api/rooms/{seated['room']}/deck"
    with page(client, room, seated["token"], client.as_host) as host, page(client, room) as guest:
        guest.send_json({"type": "join", "name": "Bob"})
        token = until(guest, "seated")["token"]
        host.send_json({"type": "start"})
        while until(guest, "room")["room"]["stage"] != "building":
            pass
        guessed = client.post(address, content="9 Private Joke\n1 Private Jok", headers={"X-Seat-Token": token})
        assert (guessed.status_code, guessed.text.count("Private Joke")) == (400, 1)
        listed = lists.to_ydk(Deck("Mine", (card,) * 9))
        client.post(address, content=listed, headers={"X-Seat-Token": token}).raise_for_status()
        host.send_json({"type": "start"})
        assert card.name not in json.dumps(until(host, "update"))
    # Nobody is left, so the room is opened afresh from its files.
    with page(client, room, token) as guest:
        told = until(guest, "room")
        assert [(it["name"], it["automatic"]) for it in told["cards"]] == [(card.name, True)]
        assert {
            it["card"] for it in Received().update(until(guest, "update"))["scene"]["view"]["seats"][1]["hand"]
        } == {told["cards"][0]["key"]}
    assert len(OwnCards(home).read().cards) == 1


def test_a_cube_brings_its_custom_cards_to_the_draft(client):
    cards = [custom.forged(custom.Design(f"Find {n}", ("spell", "normal"), "Draw 1 card.")) for n in range(20)]
    cube = client.post("/api/cubes", content=lists.to_ydk(Deck("", tuple(cards))), headers=client.as_host).json()
    seated = new_room(client, settings={"cube": cube["id"], "seats": 2, "packs": 1, "pack_size": 10}, start=True)
    with page(client, seated["room"], seated["token"]) as ann:
        pack = until(ann, "room")["cards"]
    assert [(it["name"][:4], it["origin"]) for it in pack] == [("Find", "custom")] * 10


def test_a_room_and_its_game_are_let_go_when_the_last_page_closes(client, monkeypatch):
    def watched(rooms, room_id):
        opened.add(room := open_room(rooms, room_id))
        return room

    opened, open_room = WeakSet(), Rooms.open
    monkeypatch.setattr(Rooms, "open", watched)
    seated = new_room(client, settings={"decks": "dealt", "seats": 2}, start=True)
    with page(client, seated["room"], seated["token"]) as ann:
        until(ann, "update")
        opened.update([kept for room in opened for kept in (room.table, room.table.save)])
        assert len(opened) == 3
    gc.collect()
    assert not list(opened)


def test_a_seat_cannot_keep_the_server_reading_decks(client):
    seated = new_room(client, settings={"decks": "brought"}, start=True)
    address, mine = f"/api/rooms/{seated['room']}/deck", {"X-Seat-Token": seated["token"]}
    with page(client, seated["room"], seated["token"]) as ann:
        until(ann, "room")
        said = [client.post(address, content="", headers=mine).text for _ in range(limits.DECKS.at_once + 1)]
    assert ["Too many decks" in each for each in said] == [False] * limits.DECKS.at_once + [True]


def test_guests_pages_are_limited_over_all_rooms_but_the_host_still_gets_in(client, monkeypatch):
    monkeypatch.setattr(limits, "MOST_GUEST_PAGES", 1)
    room = new_room(client)["room"]
    with page(client, room) as first:
        until(first, "room")
        with page(client, room) as second, page(client, room, headers=client.as_host) as host:
            assert "which is the limit" in second.receive_json()["message"]
            assert until(host, "room")["room"]["host"]
    with page(client, room) as next_one:
        assert next_one.receive_json()["type"] == "room"


def test_a_proxy_may_rewrite_the_host_but_cannot_share_a_server_by_itself(client, home):
    behind = {"Host": "127.0.0.1:9000", "X-Forwarded-For": "192.0.2.7"}
    assert client.get("/api/visitor", headers={**behind, "Origin": PUBLIC}).json()["host"] is False
    assert client.get("/api/visitor", headers={"Host": "elsewhere.test"}).status_code == 403
    assert "--public-url" in TestClient(create_app(home)).get("/api/home", headers=behind).json()["message"]


def test_a_public_url_is_read_as_a_browser_would_give_it():
    assert public_address("HTTPS://Duel.Example:443/") == "https://duel.example"
    for bad in ("duel.example", "ftp://duel.example", "https://duel.example/hall", "http://duel.example:x", ""):
        with pytest.raises(DuelhallError, match="--public-url needs"):
            public_address(bad)


def test_sharing_prints_the_home_networks_link_and_its_code(monkeypatch):
    def adapter(name, *ips):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("wlan0", ("::1", 0, 0), "10.0.0.5"),
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(serving, "EVERY_ADAPTER", "127.0.0.1")
    monkeypatch.setattr(serving, "serve", lambda _, home, access: served.append(create_app(home, access)))
    served, command = [], ["serve", "--share", "--no-browser", "--port", "0"]
    first, again = (CliRunner().invoke(cli.app, command).output for _ in range(2))
    address, room = re.search(r"Friends join at (http://10\.0\.0\.5:\d+)/#/room/(\w+)", first).groups()
    assert ("█" in first, room in again) == (True, True)
    assert TestClient(served[0]).get(f"{address}/api/rooms/{room}/qr.svg").status_code == 200
    del adapters[1:]
    assert "on no network" in str(CliRunner().invoke(cli.app, command).exception)


@contextmanager
def killed_afterwards():
    command = [sys.executable, "-m", "duelhall", "serve", "--no-browser", "--port", "0", "--public-url", PUBLIC]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", errors="replace") as server:
        try:
            yield re.search(r"http://(\S+)/host/(\S+)\?", server.stdout.readline()).groups()
        finally:
            server.kill()


def test_an_acknowledged_pick_and_the_hosts_rights_outlive_a_killed_server():
    def hello(address):
        socket = connect(f"ws://{address}/api/rooms/{seated['room']}/socket", proxy=None).__enter__()
        socket.send(json.dumps({"type": "hello", "token": seated["token"]}))
        return socket, json.loads(socket.recv())["room"]["draft"]

    with httpx.Client(timeout=60, trust_env=False) as browser:
        with killed_afterwards() as (address, token):
            browser.get(f"http://{address}/host/{token}")
            seated = browser.post(f"http://{address}/api/rooms", json={"name": "Ann", "start": True}).json()
            socket, draft = hello(address)
            socket.send(json.dumps({"type": "pick", "number": draft["number"], "card": draft["pack"][3]}))
            picked = json.loads(socket.recv())["room"]["draft"]
        socket.close()
        with killed_afterwards() as (address, _):
            socket, resumed = hello(address)
            socket.close()
            assert browser.get(f"http://{address}/api/visitor").json()["host"]
    assert (resumed, resumed["picks"]) == (picked, [draft["pack"][3]])
