"""`duelhall data check`, on the stored sample and on damaged copies of it."""

import json
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from duelhall.cli import app
from duelhall.server.data_check import opening
from duelhall.server.data_check.checking import check
from duelhall.server.history.archive import Archive
from tests.server.party import Party
from tests.server.test_room_games import play

SAMPLE = Path(__file__).with_name("version-1")
WHOLE = {"games": 4, "rooms": 2, "lists": 4, "replays": 1, "companion": 1}
ROOM, REPLAY, DECK = f"rooms/{'1' * 16}.json", "history/finished.duelhall-replay", "decks/1c2d36122224.json"
DELETED = "decks/deleted/old.json"


@pytest.fixture
def folder(home):
    shutil.copytree(SAMPLE, home, dirs_exist_ok=True)
    shutil.copytree(SAMPLE.parents[1] / "forge/samples/version-1", home / "forge")
    uncounted = {"fault.json": "faults/report.json", "games/by-hand.sqlite": "practice/one.sqlite", DECK: DELETED}
    for source, target in uncounted.items():
        (home / target).parent.mkdir()
        shutil.copy(home / source, home / target)
    return home


def contents(home):
    return {path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in (home, *home.rglob("*"))}


def checked(home):
    before = contents(home)
    result = CliRunner().invoke(app, ["data", "check", "--json"])
    found = json.loads(result.stdout)
    assert (contents(home), result.exit_code) == (before, 1 if found["problems"] else 0)
    assert "duelhall-check-" not in result.stdout
    return found["opened"], found["problems"]


def alter(path, statement):
    with closing(sqlite3.connect(path)) as file, file:
        file.execute(statement)


def test_the_sample_opens_whole(folder):
    assert checked(folder) == (WHOLE, [])
    said = CliRunner().invoke(app, ["data", "check"]).stdout
    assert said == f"Opened in {folder}: 4 games, 2 rooms, 4 lists, 1 replay, 1 companion game.\nNo problems.\n"


def test_a_folder_that_does_not_exist_is_not_made(tmp_path):
    found = check(tmp_path / "none")
    assert (set(found.opened.values()), found.problems, list(tmp_path.iterdir())) == ({0}, [], [])


@pytest.mark.parametrize(
    ("file", "fewer"),
    [
        ("games/by-hand.sqlite", "games"),
        (ROOM, "rooms"),
        (DECK, "lists"),
        ("companion/paper.sqlite", "companion"),
        (REPLAY, None),
        ("history/finished.json", None),
        ("practice/one.sqlite", None),
        ("faults/report.json", None),
        (DELETED, None),
        ("forge/3078901490.json", None),
    ],
)
def test_each_kind_of_file_is_named_if_it_is_cut_off(folder, file, fewer):
    (folder / file).write_bytes((folder / file).read_bytes()[:70])
    opened, [problem] = checked(folder)
    assert opened == {kind: count - (kind == fewer) for kind, count in WHOLE.items()}
    assert (str(folder / file) in problem, "has been set aside" in problem) == (True, False)


@pytest.mark.parametrize(
    ("file", "statement", "words"),
    [
        ("games/by-hand.sqlite", "PRAGMA user_version = 99", "newer Duelhall"),
        ("companion/paper.sqlite", "UPDATE steps SET page = x'00' WHERE step > 1", "resumes from"),
        (
            "games/3d307c3decf2c0ed.sqlite",
            "UPDATE positions SET state = x'00' WHERE rowid = (SELECT max(rowid) FROM positions)",
            "resumes from",
        ),
        ("cards.sqlite", "UPDATE cards SET facts = '{'", "card store"),
    ],
)
def test_what_would_be_rolled_back_or_refused_is_a_problem_each_time(folder, file, statement, words):
    alter(folder / file, statement)
    for _ in range(2):
        assert any(words in problem and str(folder / file) in problem for problem in checked(folder)[1])


@pytest.mark.parametrize(
    ("gone", "words"),
    [
        (["cards.sqlite"], "“Tonics” opens without"),
        (["games/dbebdb5240b9e0a4.sqlite"], "back at deck building"),
        (["games/finished.sqlite", REPLAY], "finished.duelhall-replay is missing"),
        (["games/finished.sqlite", "history/finished.json"], "finished.json is missing"),
    ],
)
def test_what_would_be_dropped_is_a_problem(folder, gone, words):
    for file in gone:
        (folder / file).unlink()
    assert any(words in problem for problem in checked(folder)[1])


@pytest.mark.parametrize("gone", ["history", "games/finished.sqlite"])
def test_a_replay_needs_only_its_files_or_its_game(folder, gone):
    shutil.move(folder / gone, folder / "elsewhere")
    opened, problems = checked(folder)
    assert (opened["replays"], problems) == (1, [])


def test_a_room_whose_finished_game_was_deleted_from_history_is_whole(home):
    party = Party(home, start=True, decks="dealt", seats=2)
    party.people[0].say("concede")
    party.room.close()
    Archive(home, party.rooms.supply.hall.games).delete(party.room.state.game)
    assert checked(home) == ({"games": 0, "rooms": 1, "lists": 0, "replays": 0, "companion": 0}, [])
    party.restart()
    assert party.people[0].room.stage == "building"


def test_a_file_that_was_set_aside_earlier_is_named(folder):
    (folder / "games/by-hand.sqlite").rename(folder / "games/by-hand.damaged")
    assert "by-hand.damaged" in checked(folder)[1][0]


def test_a_fault_in_opening_one_thing_hides_no_other(folder, monkeypatch):
    monkeypatch.setattr(opening.Desk, "standing", lambda *_: 1 / 0)
    opened, [problem] = checked(folder)
    assert (opened, "ZeroDivisionError" in problem) == (WHOLE | {"companion": 0}, True)


def test_a_game_that_is_being_played_is_whole(home):
    party, found = Party(home, start=True, decks="dealt"), []
    checking = threading.Thread(target=lambda: found.extend(check(home) for _ in range(3)))
    checking.start()
    play(party, Random(1), moves=40)
    checking.join()
    assert [(it.opened["games"], it.opened["rooms"], it.problems) for it in found] == [(1, 1, [])] * 3
