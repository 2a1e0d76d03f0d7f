"""The command, its server and a socket, with nothing stood in for. `.ci/lowest` runs this on the oldest libraries."""

import json
import re
import subprocess
import sys

import httpx
import pytest
from websockets.sync.client import connect

from duelhall.cards import builtin

DUELHALL = [sys.executable, "-m", "duelhall"]


def run(*words):
    return subprocess.run([*DUELHALL, *words], capture_output=True, encoding="utf-8", check=True).stdout


@pytest.fixture
def address():
    command = [*DUELHALL, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield next(
                found[0] for line in server.stdout if (found := re.search(r"127\.0\.0\.1:\d+|localhost:\d+", line))
            )
        finally:
            server.terminate()


def test_a_game_starts_and_its_folder_checks_out(address):
    with httpx.Client(base_url=f"http://{address}/api", timeout=60, trust_env=False) as client:
        home = client.get("/home").json()
        wish = {"deck": home["decks"][0]["id"], "horde": home["hordes"][0]["id"], "settings": {}}
        game = client.post("/games", json=wish).json()["id"]
    with connect(f"ws://{address}/api/games/{game}/socket", open_timeout=60) as socket:
        assert json.loads(socket.recv(60))["prompt"]["choices"]
    assert json.loads(run("data", "check", "--json"))["opened"]["games"] == 1


def test_help_and_a_study_on_two_processes():
    assert "--no-browser" in run("serve", "--help")
    assert (
        json.loads(
            run("simulate", "solitaire", "--deck", builtin.decks()[0].id, "--games", "2", "--jobs", "2", "--json")
        )["games"]
        == 2
    )
