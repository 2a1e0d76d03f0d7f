"""A full disk and a read-only folder, each for real in a child process: clear words, and nothing damaged."""

import json
import os
import shutil
import signal
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from fastapi.testclient import TestClient

from duelhall.server.web.app import create_app
from tests.cards.invented import yugi

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it forks, and uses Linux's limits and permissions")

SAMPLES = Path(__file__).with_name("version-1")
REPLAY = Path(__file__).parents[1] / "history/version-1.duelhall-replay"
NOBODY = 65534
CAUSES = {"full": ("disk is full", "File too large"), "read-only": ("read-only", "Permission denied")}


def everything_that_writes(home):
    """Starts Duelhall on the folder. Returns what each attempt to store something was told; "" if it worked."""
    told = {}
    with TestClient(create_app(home), base_url="http://127.0.0.1:8000") as client:

        def post(path, **body):
            reply = client.post(f"/api/{path}", **body)
            told[path] = "" if reply.is_success else reply.json()["message"]

        def say(path, greeting, message):
            with client.websocket_connect(f"ws://127.0.0.1:8000/api/{path}/socket") as socket:
                for each in greeting:
                    socket.send_json(each)
                while (heard := socket.receive_json())["type"] not in ("update", "refusal"):
                    pass
                if heard["type"] == "update":
                    socket.send_json(message)
                    heard = socket.receive_json()
                told[path] = heard.get("message") or heard.get("notice") or ""

        told["first page"] = " ".join(client.get("/api/home").raise_for_status().json()["notices"][:1])
        post("games", json={"deck": "dragons", "horde": "rabble", "settings": {}})
        post("companion", json={"horde": "rabble", "settings": {}})
        post("companion/paper/say", json={"number": 6, "deed": {"type": "next"}})
        post("rooms", json={"name": "Ann"})
        post("decks?name=New", content=b"9 Anthrosaurus")
        sheet = client.get("/api/builder/lists/horde/rabble").json()["sheet"]
        post("builder/lists", json={"sheet": sheet, "replacing": None})
        post("store/import?name=cards.json", content=json.dumps([yugi(11110002, "Balm", "Normal Spell", "Hum.")]))
        while (store := client.get("/api/store").json())["busy"]:
            time.sleep(0.01)
        told["store/import?name=cards.json"] += store["error"] or ""
        post("forge/cards", json={"writing": {"name": "Salve", "kinds": ["spell", "normal"], "text": "Gain 100 LP."}})
        post("history", content=REPLAY.read_bytes())
        say("games/by-hand", [], {"type": "undo"})
        say(f"rooms/{'2' * 16}", [{"type": "hello", "token": None}], {"type": "concede"})
    return told


def in_trouble(home, trouble):
    import resource

    if trouble == "full":
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
    elif os.geteuid() == 0:
        os.seteuid(NOBODY)
    return everything_that_writes(home)


def contents(home):
    """Less the scratch files of SQLite and of locks."""
    files = (path for path in home.rglob("*") if path.is_file() and not path.name.endswith(("-shm", "-wal", ".lock")))
    return {path.relative_to(home): path.read_bytes() for path in files}


@pytest.mark.parametrize("is_new", [False, True], ids=["in use", "empty"])
@pytest.mark.parametrize("trouble", CAUSES)
def test_whatever_cannot_be_stored_is_refused_with_the_cause(trouble, is_new):
    # Not pytest's own folders, which another user may not enter.
    with TemporaryDirectory() as folder:
        home = Path(folder) if is_new else Path(shutil.copytree(SAMPLES, folder, dirs_exist_ok=True))
        before = contents(home)
        for path in (home, *home.rglob("*")):
            path.chmod(0o555 if trouble == "read-only" else 0o755)
        with ProcessPoolExecutor(1, get_context("fork")) as child:
            told = child.submit(in_trouble, home, trouble).result()
        for path in (home, *home.rglob("*")):
            path.chmod(0o755)

        unclear = {what: words for what, words in told.items() if not any(it in words for it in CAUSES[trouble])}
        assert {what: words for what, words in unclear.items() if not (is_new and "no such" in words)} == {}
        assert contents(home) == before
        if not is_new:
            assert set(everything_that_writes(home).values()) == {""}
