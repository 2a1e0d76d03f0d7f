"""The list of finished games, and its routes."""

import sqlite3
import time
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from duelhall.errors import DuelhallError
from duelhall.server import background
from duelhall.server.games.save import Save
from duelhall.server.games.saved_games import SavedGames
from duelhall.server.history import archive as archiving
from duelhall.server.history.archive import Archive
from duelhall.server.history.messages import WinsAndLosses
from duelhall.server.history.replay_file import MOST_PACKED
from duelhall.server.web.app import create_app
from tests.history.games import archive, begun, log_of, play, watched, won
from tests.server.conftest import Backlog
from tests.server.sitting import Sitter


@pytest.fixture
def client(home):
    return TestClient(create_app(home), base_url="http://127.0.0.1")


def test_finished_games_are_listed_newest_first_and_tallied(home):
    first, unfinished, last = won(home), begun(home), begun(home)
    last.command("concede")
    history = archive(home).history()
    assert [(it.id, it.game.result.won) for it in history.entries] == [(last.id, False), (first.id, True)]
    assert history.by_deck == [WinsAndLosses("A deck", 1, 1)]
    assert history.by_horde == [WinsAndLosses("A Horde", 1, 1)]
    assert history.entries[1].game.cover.name == "Champion"
    for peek in (archive(home).replay, archive(home).challenge, archive(home).delete):
        with pytest.raises(DuelhallError, match="not finished"):
            peek(unfinished.id)


def test_a_game_is_filed_as_it_ends(home):
    sitter = begun(home)
    sitter.games.on_finish = Archive(home, SavedGames(home)).file_soon
    sitter.reopen()
    sitter.command("concede")
    deadline, record = time.monotonic() + 30, home / "history" / f"{sitter.id}.json"
    while not record.exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    assert record.exists()


def test_the_list_does_not_wait_for_a_replay_to_be_made(home, monkeypatch):
    monkeypatch.setattr(background, "submit", (jobs := Backlog()).submit)
    sitter, shelf = won(home), archive(home)
    assert [(it.entries, it.filing) for it in (shelf.history(0), shelf.history(0))] == [([], 1)] * 2
    assert len(jobs) == 1
    jobs.finish()
    assert ([it.id for it in shelf.history(0).entries], shelf.history(0).filing) == ([sitter.id], 0)


def test_the_list_opens_only_the_saves_that_have_changed(home, monkeypatch):
    resting, undone = sitters = begun(home), begun(home)
    for sitter in sitters:
        sitter.command("concede")
        sitter.table.save.close()
    assert len(archive(home).history().entries) == 2
    undone.reopen(), undone.command("undo"), undone.table.save.close()
    opened = []
    monkeypatch.setattr(archiving, "Save", lambda path: opened.append(path.stem) or Save(path))
    assert ([it.id for it in archive(home).history().entries], opened) == ([resting.id], [undone.id])


def test_a_long_replay_is_the_same_from_the_background(home, monkeypatch):
    sitter = won(home)
    replay = watched(home, sitter.id)
    monkeypatch.setattr(archiving, "_LONG_REPLAY", 0)
    assert watched(home, sitter.id) == replay
    (home / "history" / f"{sitter.id}.duelhall-replay").write_bytes(b"?")
    assert watched(home, sitter.id) == replay


def test_an_ending_that_is_undone_gives_way_to_the_next(home):
    sitter = begun(home)
    sitter.command("concede")
    assert len(archive(home).history().entries) == 1
    sitter.command("undo")
    assert archive(home).history().entries == []
    sitter.command("concede")
    archive(home).history()
    sitter.command("undo")
    play(sitter, 1, 10)
    assert log_of(watched(home, sitter.id)) == sitter.log


def test_damage_to_either_the_save_or_the_replay_loses_nothing(home):
    sitter = won(home)
    sitter.table.save.close()
    replay = watched(home, sitter.id)
    for file in (home / "history").iterdir():
        file.write_bytes(b"?")
        assert watched(home, sitter.id) == replay
    (home / "games" / f"{sitter.id}.sqlite").write_bytes(b"?" * 2000)
    assert watched(home, sitter.id) == replay


def test_a_finished_game_that_cannot_be_retold_is_named_and_hides_no_other(home):
    sound, damaged = won(home), won(home)
    with closing(sqlite3.connect(damaged.table.save.path)) as file, file:
        file.execute("UPDATE records SET value = x'00' WHERE kind = 'position'")
    history = archive(home).history()
    assert [it.id for it in history.entries] == [sound.id]
    [notice] = history.notices
    assert damaged.id in notice
    assert "damaged" in notice


def test_export_bring_and_delete(home, client):
    sitter = won(home)
    sitter.table.save.close()
    file = client.get(f"/api/history/{sitter.id}/file")
    assert 'filename="a-deck-vs-a-horde-' in file.headers["content-disposition"]
    brought = client.post("/api/history", content=file.content).json()["id"]
    assert client.get(f"/api/history/{brought}").json() == client.get(f"/api/history/{sitter.id}").json()
    assert client.delete(f"/api/history/{sitter.id}").status_code == 204
    assert [it["id"] for it in client.get("/api/history").json()["entries"]] == [brought]
    assert client.get(f"/api/history/{sitter.id}").status_code == 404
    assert "limit is 4 MB" in client.post("/api/history", content=bytes(MOST_PACKED + 1)).json()["message"]


def test_nothing_sent_for_a_challenge_in_play_holds_its_seed_or_order(home, client, monkeypatch):
    monkeypatch.setenv("DUELHALL_SEED", "telltale")
    offers = []
    for seed in (1, 2):
        (sitter := begun(home, seed)).command("concede")
        offers.append({"link": client.get(f"/api/history/{sitter.id}/challenge").json()["text"]})
    assert offers[0] != offers[1]
    terms = [client.post("/api/challenge/terms", json=offer).json() for offer in offers]
    assert terms[0] == terms[1]
    deck = client.get("/api/home").json()["decks"][0]["id"]
    game = client.post("/api/challenge/games", json={**offers[0], "deck": deck}).json()
    assert "telltale" not in repr((game, Sitter(home, game["id"]).update))
    assert "not finished" in client.get(f"/api/history/{game['id']}/challenge").json()["message"]
