"""Each limit of docs/reference/limits.md is passed in a process that would die of using much memory or time."""

import base64
import gzip
import json
import multiprocessing
import sqlite3
import zlib
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import asdict

import psutil
import pytest
from fastapi.testclient import TestClient

from duelhall.cards import builtin, custom, lists
from duelhall.cards.catalog import Catalog
from duelhall.cards.importing import import_file
from duelhall.cards.lists import carrying
from duelhall.cards.sources import gathering, stream
from duelhall.errors import DuelhallError
from duelhall.server.history import replay_file
from duelhall.server.rooms import decks, limits
from duelhall.server.rooms.messages import Join
from duelhall.server.web.app import create_app
from tests.cards.invented import write_cdb, yugi
from tests.server.party import Party

resource = pytest.importorskip("resource", reason="Windows cannot cap a process this way")

MORE_MEMORY, PROCESSOR_SECONDS = 400_000_000, 15
MB = 1_000_000


@pytest.fixture(scope="module")
def capped():
    with pytest.MonkeyPatch.context() as patch:
        # Otherwise each thread reserves addresses by the hundred megabytes, which would count.
        patch.setenv("MALLOC_ARENA_MAX", "1")
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as child:
            yield lambda *call: child.submit(under_the_cap, *call).result()


def under_the_cap(work, *arguments):
    process = psutil.Process()
    memory, seconds = process.memory_info().vms + MORE_MEMORY, int(sum(process.cpu_times()[:2])) + PROCESSOR_SECONDS
    for kind, most in ((resource.RLIMIT_AS, memory), (resource.RLIMIT_CPU, seconds)):
        resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))
    return work(*arguments)


def test_the_cap_holds(capped):
    with pytest.raises(MemoryError):
        capped(bytearray, MORE_MEMORY + 50 * MB)


# Card databases


def sparse(path):
    with path.open("wb") as file:
        file.truncate(stream.MOST_BYTES + 1)


def packed(start, piece, times):
    """gzip files can be joined end to end."""
    return lambda path: path.write_bytes(gzip.compress(start) + gzip.compress(piece) * times)


def text(content):
    return lambda path: path.write_text(content)


def cdb(script):
    def write(path):
        with closing(sqlite3.connect(write_cdb(path, {"id": 1, "name": "Bell"}))) as database:
            database.executescript(script)

    return write


COUNTING = "WITH RECURSIVE n(id) AS (SELECT 2 UNION ALL SELECT id + 1 FROM n) SELECT id"
WORDY = json.dumps(yugi(1, "Bell", text="x" * 10_000)).encode() + b","
DATABASES = {
    "large": (sparse, "larger than 500 MB"),
    "large when unpacked": (packed(b'{"a": [', b"0," * (MB // 2), 501), "unpacks to more than 500 MB"),
    "no card in sight": (packed(b'{"a": [', b"0," * (MB // 2), 50), "far too large"),
    "a large record": (text('["' + "a" * 3 * MB), "far too large"),
    "deep": (text("[" * MB), "the limit is 32 levels"),
    "deep after brackets in a text": (text('[["' + "]" * 500_000 + '",' + "[" * 500_000), "32 levels"),
    "many records": (text("[" + "[1,2]," * (gathering.MOST_RECORDS + 1) + "0]"), "100,000 records"),
    "much text": (lambda path: path.write_bytes(gzip.compress(b"[" + WORDY * 5001 + b"0]", 1)), "characters of text"),
    "many rows": (cdb(f"INSERT INTO datas (id) {COUNTING} FROM n LIMIT {gathering.MOST_RECORDS}"), "100,000 records"),
    "a large row": (cdb(f"UPDATE texts SET desc = zeroblob({3 * MB})"), "far too large"),
    "endless rows": (cdb(f"DROP TABLE texts; CREATE VIEW texts AS {COUNTING}, 1 name FROM n"), "no table texts"),
}


@pytest.mark.parametrize("fault", DATABASES)
def test_a_card_database(capped, home, tmp_path, fault):
    write, cause = DATABASES[fault]
    write(tmp_path / "cards")
    with pytest.raises(DuelhallError, match=cause):
        capped(import_file, tmp_path / "cards", home)
    assert not list(home.iterdir())


# Lists and replays


def bring(home, listed):
    decks.brought(lists.read_deck(listed.encode(), Catalog.open(home), "Mine").deck)


def carried(*names, text=""):
    cards = [asdict(custom.Design(name, ("spell", "normal"), text)) for name in names]
    code = base64.urlsafe_b64encode(zlib.compress(json.dumps(cards).encode(), 1)).decode().rstrip("=")
    return f"#main\n{CARD.passcode}\n#duelhall:cards/{carrying.VERSION}/{code}!"


CARD = builtin.decks()[0].deck.main[0]
LISTS = {
    "large": ("x" * (lists.MOST_BYTES + 1), "1 MB"),
    "many cards": (f"{CARD.passcode}\n" * 10_001, "10,000"),
    "many copies": (f"99 {CARD.name}\n" * 200, "10,000"),
    "many custom cards": (carried(*(f"Card {number}" for number in range(401))), "at most 400"),
    "a long custom name": (carried("x" * 61), "at most 60 characters"),
    "a long custom text": (carried("Bell", text="x" * 2001), "at most 2,000 characters"),
    "large when unpacked": (carried("Bell", text="x" * 2 * MB), "unpacks to more than 1 MB"),
    "too many for a room": (f"{CARD.passcode}\n" * (limits.LARGEST_DECK + 1), "at most 200 cards"),
}


@pytest.mark.parametrize("fault", LISTS)
def test_a_list(capped, home, fault):
    listed, cause = LISTS[fault]
    with pytest.raises(DuelhallError, match=cause):
        capped(bring, home, listed)


def post(home, path, body):
    with TestClient(create_app(home), "http://localhost") as client:
        return client.post(path, content=body, headers={"Content-Type": "application/json"}).json()["message"]


REQUESTS = {
    "large": ("/api/rooms", b" " * (2 * MB + 1), "the limit is 2 MB"),
    "deep": ("/api/rooms", b"[" * MB, "not understood"),
    "a large replay": ("/api/history", bytes(replay_file.MOST_PACKED + 1), "too large to be a replay"),
    "a replay that unpacks large": ("/api/history", gzip.compress(b"duelhall replay 1\n" + bytes(33 * MB), 1), "32 MB"),
}


@pytest.mark.parametrize("fault", REQUESTS)
def test_a_request(capped, home, fault):
    path, body, cause = REQUESTS[fault]
    assert cause in capped(post, home, path, body)


# Rooms


def replies(home, messages):
    with TestClient(create_app(home), "http://localhost") as client:
        room = client.post("/api/rooms", json={"name": "Ann"}).json()["room"]
        with client.websocket_connect(f"ws://localhost/api/rooms/{room}/socket") as socket:
            socket.send_json({"type": "hello"})
            while socket.receive_json()["type"] != "room":
                pass
            return [socket.send_text(message) or socket.receive_json()["message"] for message in messages]


def test_a_message(capped, home):
    messages = {
        "the limit is 64 kB": " " * MB,
        "not understood": '{"type": "build", "deck": ' + "[" * 60_000,
        "at most 20 characters": json.dumps({"type": "join", "name": "x" * 60_000}),
    }
    for cause, reply in zip(messages, capped(replies, home, [*messages.values()]), strict=True):
        assert cause in reply


def crowd(home, of):
    party = Party(home, decks="brought")
    one_more = {
        "spectators": party.page,
        "pages": lambda: party.page(token=party.people[0].token),
        "players": lambda: party.page().send(Join(f"Guest {len(party.pages)}")),
    }[of]
    for count in range(1000):
        try:
            one_more()
        except DuelhallError as error:
            return count, str(error)
    return None


@pytest.mark.parametrize(
    ("of", "more", "cause"),
    [
        ("spectators", 20, "20 spectators"),
        ("pages", 7, "8 pages"),
        ("players", 3, "taken"),
    ],
)
def test_a_crowd(capped, home, of, more, cause):
    count, refusal = capped(crowd, home, of)
    assert (count, cause in refusal) == (more, True)
