import json
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
import pytest
from fastapi.testclient import TestClient
from starlette.websockets import WebSocketDisconnect
from websockets.sync.client import connect

from duelhall.cards import builtin, web
from duelhall.errors import DuelhallError
from duelhall.server.hall import Hall
from duelhall.server.web import serving
from duelhall.server.web.app import create_app
from tests.server.received import Received
from tests.shared import SHARED, needs_shared

HERE = "127.0.0.1:8000"


@pytest.fixture
def client(home):
    with TestClient(create_app(home), base_url=f"http://{HERE}") as client:
        yield client


def choices(**changes):
    return {"deck": builtin.decks()[0].id, "horde": builtin.hordes()[0].id, "settings": {}, **changes}


def address(game_id, host=HERE):
    return f"ws://{host}/api/games/{game_id}/socket"


def new_game(client):
    return client.post("/api/games", json=choices()).json()["id"]


def end_turn(update):
    verbs = [choice["verb"] for choice in update["prompt"]["choices"]]
    return {"type": "answer", "number": update["prompt"]["number"], "picks": [verbs.index("end")]}


def finished(client):
    for _ in range(600):
        if not (status := client.get("/api/store").json())["busy"]:
            return status
        time.sleep(0.05)
    raise AssertionError("the store is still busy")


def test_home_offers_a_game_with_no_card_store(client):
    reply = client.get("/api/home")
    home = reply.json()
    assert all(deck["playable"] and deck["cover"] for deck in home["decks"])
    assert {level["horde"] for level in home["difficulties"]} <= {horde["id"] for horde in home["hordes"]}
    assert (home["store"]["cards"], home["unfinished"]) == (0, [])
    assert reply.headers["Content-Security-Policy"].startswith("default-src 'self';")


def test_a_deck_is_added_read_and_deleted(client):
    name = builtin.decks()[0].deck.main[0].name
    added = client.post("/api/decks?name=Mine.txt", content=f"6 {name}\n2 No Such Card").json()
    summary = added["summary"]
    assert (summary["name"], summary["size"], summary["needs_store"]) == ("Mine", 6, True)
    assert [problem["line"] for problem in added["problems"]] == [None, 2]
    assert client.get(f"/api/decks/{summary['id']}").json() == added
    assert "2 of this deck" in client.post("/api/outlook", json=choices(deck=summary["id"])).json()["warnings"][0]
    assert name in [card["name"] for card in client.get("/api/cards", params={"q": name}).json()]
    assert client.delete(f"/api/decks/{summary['id']}").status_code == 204
    assert client.get(f"/api/decks/{summary['id']}").is_client_error


@pytest.mark.parametrize(
    ("method", "path", "body", "cause"),
    [
        ("POST", "decks", {"content": b""}, "empty"),
        ("POST", "decks", {"content": b"x" * 1_000_001}, "too large"),
        ("DELETE", f"decks/{builtin.decks()[0].id}", {}, "built-in"),
        ("POST", "games", {"json": choices(deck="../x")}, "no such saved deck"),
        ("POST", "games", {"json": choices(horde="x")}, "no such"),
        ("POST", "games", {"json": choices(settings={"shields": 11})}, "shields"),
        ("POST", "outlook", {"json": {"deck": "x"}}, "horde"),
        ("POST", "games", {"content": b"{", "headers": {"Content-Type": "application/json"}}, "not understood"),
        ("DELETE", "games/x", {}, "no such game"),
        ("GET", "nothing", {}, "Not Found"),
    ],
)
def test_bad_requests_are_refused_with_their_cause(client, home, method, path, body, cause):
    reply = client.request(method, f"/api/{path}", **body)
    assert (reply.is_client_error, reply.json()["type"]) == (True, "refusal")
    assert cause in reply.json()["message"]
    assert not list(home.glob("games/*"))


def test_a_deck_too_small_to_play_leaves_no_file(client, home):
    deck = client.post("/api/decks", content=f"2 {builtin.decks()[0].deck.main[0].name}").json()["summary"]
    assert not deck["playable"]
    assert "fill a hand" in client.post("/api/games", json=choices(deck=deck["id"])).json()["message"]
    assert not list(home.glob("games/*"))


@pytest.mark.parametrize(
    "headers", [{"Host": "elsewhere.test"}, {"Origin": "http://elsewhere.test"}, {"Origin": "null"}]
)
def test_other_sites_cannot_drive_the_server(client, headers):
    game = new_game(client)
    assert client.delete(f"/api/games/{game}", headers=headers).status_code == 403
    with pytest.raises(WebSocketDisconnect), client.websocket_connect(address(game), headers=dict(headers)):
        pass
    assert client.delete(f"/api/games/{game}", headers={"Origin": f"http://{HERE}"}).status_code == 204


def test_every_tab_hears_a_move_and_only_the_sender_a_refusal(client):
    game = new_game(client)
    with client.websocket_connect(address(game)) as one, client.websocket_connect(address(game)) as two:
        first = one.receive_json()
        assert two.receive_json() == first
        for bad in ("{", "[]", '{"type": "fly"}', '{"type": "answer", "number": 1, "picks": ["0"]}'):
            one.send_text(bad)
            assert one.receive_json()["type"] == "refusal"
        one.send_json(end_turn(first))
        update = one.receive_json()
        assert update["beats"]
        assert two.receive_json() == update
        assert not {card["key"] for card in first["cards"]} & {card["key"] for card in update["cards"]}
        client.delete(f"/api/games/{game}")
        assert "no such game" in two.receive_json()["message"]


def test_an_unknown_game_is_refused_and_closed(client):
    with client.websocket_connect(address("unknown")) as page:
        assert "no such game" in page.receive_json()["message"]
        assert page.receive()["type"] == "websocket.close"


def test_a_seed_makes_games_repeatable(client, monkeypatch):
    def hand():
        with client.websocket_connect(address(new_game(client))) as page:
            return tuple(
                piece["card"] for piece in Received().update(page.receive_json())["scene"]["view"]["seats"][0]["hand"]
            )

    assert len({hand() for _ in range(3)}) > 1
    monkeypatch.setenv("DUELHALL_SEED", "7")
    assert hand() == hand()


def test_artwork_is_asked_for_only_for_a_known_card_and_bears_no_date(client, home, monkeypatch):
    known, asked = builtin.pool()[0].passcode, []

    async def fetch(client, source, url, limits, keep):
        asked.append(url.rpartition("/")[2])
        keep(b"\xff\xd8picture", 1)

    monkeypatch.setattr(web, "fetch", fetch)
    assert [client.get(f"/art/{number}").status_code for number in (0, 123, 10**300)] == [204] * 3
    reply = client.get(f"/art/{known}")
    assert (reply.content, reply.headers["Content-Type"]) == (b"\xff\xd8picture", "image/jpeg")
    assert (asked, reply.headers.keys() & {"last-modified", "etag"}) == ([f"{known}.jpg"], set())


def test_a_fault_of_our_own_is_a_message_too(home, monkeypatch):
    monkeypatch.setattr(Hall, "deck", lambda *_: 1 / 0)
    reply = TestClient(create_app(home), f"http://{HERE}", raise_server_exceptions=False).get("/api/decks/x")
    assert (reply.status_code, "fault of its own" in reply.json()["message"]) == (500, True)


def test_a_failed_import_names_the_file(client):
    assert client.post("/api/store/import?name=my-cards.json", content=b"no cards").json()["busy"]
    status = finished(client)
    assert (status["cards"], "my-cards.json" in status["error"]) == (0, True)


@needs_shared
def test_an_import_fills_the_store_in_the_background(client):
    client.post("/api/store/import?name=cards.json.gz", content=(SHARED / "cards/cards.json.gz").read_bytes())
    assert "already" in client.post("/api/store/update").json()["message"]
    status = finished(client)
    assert (status["error"], status["cards"] > 10_000) == (None, True)


def test_a_taken_port_is_named_and_the_usual_one_gives_way(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(DuelhallError, match=f"Port {port} is in use"):
            serving.listen(port)
        monkeypatch.setattr(serving, "DEFAULT_PORT", port)
        with serving.listen(None) as listener:
            assert listener.getsockname()[0] == "127.0.0.1"
            assert listener.getsockname()[1] != port


@contextmanager
def killed_afterwards():
    command = [sys.executable, "-m", "duelhall", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://(\S+)/", server.stdout.readline())[1]
        finally:
            server.kill()


def test_an_acknowledged_move_outlives_a_killed_server():
    with killed_afterwards() as host:
        game = httpx.post(f"http://{host}/api/games", json=choices(), timeout=30).json()["id"]
        page = connect(address(game, host), max_size=None).__enter__()
        received = Received()
        page.send(json.dumps(end_turn(received.update(json.loads(page.recv())))))
        moved = received.update(json.loads(page.recv()))
    page.close()
    with killed_afterwards() as host, connect(address(game, host), max_size=None) as page:
        resumed = Received().update(json.loads(page.recv()))
    assert (resumed["scene"], resumed["prompt"]) == (moved["scene"], moved["prompt"])
    assert resumed["log"] == [beat["line"] for beat in moved["beats"] if beat["line"]]
