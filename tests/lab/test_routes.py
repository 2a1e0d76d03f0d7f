import csv
import json
import time
from dataclasses import asdict

import psutil
import pytest
from fastapi.testclient import TestClient

from duelhall.builder.sheet import lines_of
from duelhall.cards import builtin, custom
from duelhall.formats.solitaire.settings import Settings
from duelhall.lab.solitaire import Match, play
from duelhall.server.history import replay_file
from duelhall.server.lab.replaying import replay_of
from duelhall.server.web.app import create_app
from tests.history.games import seats_of

VARIANT = {"decks": ["dragons"], "horde": "wild", "settings": {}, "bot": "heuristic"}
MATCH = Match(builtin.decks()[1].deck, builtin.hordes()[0].deck, Settings())


@pytest.fixture
def client(home):
    with TestClient(create_app(home), base_url="http://127.0.0.1/api/lab", client=("127.0.0.1", 1)) as client:
        yield client


def begin(client, variants=(VARIANT,), games=4, seed="s"):
    return client.post("/studies", json={"variants": variants, "games": games, "seed": seed})


def until(client, path, test=lambda status: status["state"] != "running"):
    for _ in range(1200):
        if test(status := client.get(path).json()):
            return status
        time.sleep(0.1)
    raise AssertionError(status)


def test_a_study_gives_findings_files_and_replays_of_the_same_games(client):
    path = f"/studies/{begin(client, [VARIANT, VARIANT | {'settings': {'shields': 0}}]).json()['id']}"
    status, played = until(client, path), [play(MATCH, f"s/{number}") for number in range(4)]
    assert (status["state"], status["played"]) == ("done", 4)
    assert [it["label"] for it in status["findings"]] == ["shields=5", "shields=0"]
    assert json.loads(client.get(f"{path}/json").content)["variants"] == status["findings"]
    rows = [*csv.DictReader(client.get(f"{path}/csv").content.decode("utf-8-sig").splitlines())]
    assert [(row["end"], int(row["turns"])) for row in rows[::2]] == [(it.end, it.turns) for it in played]
    lost = client.get(f"{path}/games/0", params={"shown": "loss"}).json()
    assert [it["number"] for it in lost["games"]] == [number for number, it in enumerate(played) if it.end == "loss"]
    result = client.get(f"{path}/games/0/3").json()["game"]["result"]
    assert (result["won"], result["turns"]) == (played[3].end == "win", played[3].turns)
    assert client.get(f"{path}/games/0/4").json()["message"] == "This study has no game 4."


def test_no_study_is_dropped_to_make_space(client):
    begun = []
    for _ in range(8):
        begun.append(begin(client).json()["id"])
        client.post(f"/studies/{begun[-1]}/cancel")
        until(client, f"/studies/{begun[-1]}")
    assert [client.get(f"/studies/{each}").status_code for each in begun] == [200] * 8


def test_a_study_runs_alone_at_low_priority_and_cancelling_ends_its_processes(client):
    before = {*psutil.Process().children(recursive=True)}
    path = f"/studies/{begin(client, games=10_000).json()['id']}"
    until(client, path, lambda status: status["played"])
    workers = [*{*psutil.Process().children(recursive=True)} - before]
    low = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", min(psutil.Process().nice() + 10, 19))
    assert {it.nice() for it in workers} == {low}
    assert "running a study" in begin(client).json()["message"]
    stopped = client.post(f"{path}/cancel").json()
    assert stopped["state"] == "cancelled"
    assert 0 < stopped["findings"][0]["games"] < 10_000
    until(client, path, lambda _: not any(map(_is_alive, workers)))


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ({"games": 10_001}, "1 to 10,000 games"),
        ({"games": 0}, "and not 0"),
        ({"variants": [VARIANT] * 5}, "1 to 4 variants"),
        ({"variants": [VARIANT | {"decks": ["dragons"] * 13}]}, "1 to 12 decks"),
        ({"variants": [VARIANT | {"bot": "clever"}]}, "no bot called"),
        ({"variants": [VARIANT | {"horde": "gone"}]}, "no such Horde"),
        ({"seed": "s" * 65}, "1 to 64 characters"),
    ],
)
def test_work_past_the_limits_is_refused(client, order, cause):
    reply = begin(client, **order)
    assert reply.status_code == 400
    assert cause in reply.json()["message"]


def test_a_hordes_custom_cards_are_in_the_hordes_that_tuning_tries(client):
    moth = custom.forged(custom.Design("Moth", ("spell", "normal"), "Gain 5 LP."))
    order = {"decks": ["dragons"], "win_rate": 50, "dials": {"size": 3}, "collection": None, "settings": {}}
    order["lines"] = [asdict(line) for line in lines_of([moth])]
    status = until(client, f"/tunings/{client.post('/tunings', json=order).json()['id']}")
    assert "4 cards" in status["problem"]


def test_a_refusal_in_the_worker_reaches_the_page(client):
    order = {"decks": ["dragons"], "win_rate": 50, "dials": {"size": 3}, "collection": None, "settings": {}}
    status = until(client, f"/tunings/{client.post('/tunings', json=order).json()['id']}")
    assert status["state"] == "failed"
    assert "too few for its 5 Shields" in status["problem"]


@pytest.mark.parametrize("changes", [{"mates": (builtin.decks()[2].deck,), "bot": "random"}, {"most_turns": 3}])
def test_a_teams_game_and_one_that_was_cut_off_make_sound_replay_files(changes):
    match = Match(MATCH.deck, MATCH.horde, MATCH.settings, **changes)
    replay, result = replay_file.unpack(replay_file.pack(replay_of(match, "s"))), play(match, "s")
    assert replay.game.result.won == (result.end == "win")
    assert ("cut this game off" in replay.game.result.reason) == (result.end == "unfinished")
    assert result.end == "unfinished" or replay.game.result.turns == result.turns
    shown = {it.card for seat in seats_of(replay) for it in seat.monsters if it.card}
    assert shown
    assert shown <= {card.key for card in replay.cards}
