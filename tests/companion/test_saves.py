"""Undo, files and secrets."""

import sqlite3
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from duelhall.cards import builtin
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.companion import doing
from duelhall.formats.solitaire.companion.deeds import Boost, ChangeLP, Plain
from duelhall.server.companion.desk import MOVED_ON
from duelhall.server.companion.messages import Saying
from duelhall.server.companion.paper_game import STEPPED_BACK
from duelhall.server.web.access import Access
from duelhall.server.web.app import create_app
from tests.table import monster

HORDE = [monster("Caller", level=2), monster("Ogre", 2000), monster("Imp", 900)]


def edit(game, statement):
    with closing(sqlite3.connect(game.path)) as file, file:
        file.execute(statement)


def picture(standing):
    return standing.scene, standing.told, standing.log, standing.cue, standing.attackers


def test_undo_goes_back_through_every_beat_to_the_start(phone):
    game = phone(HORDE)
    seen = [picture(game.now), picture(game.add(1500).now), picture(game.say("end").now)]
    while game.occasion != "your turn":
        seen.append(picture(game.say(Boost(1, 1, "this turn"), *game.ids[-1:]).now))
        seen.append(picture(game.say("next").now))
    for earlier in reversed(seen[:-1]):
        assert picture(game.undo().now) == earlier
    assert not game.now.can_undo
    with pytest.raises(DuelhallError, match="nothing to undo"):
        game.undo()


def test_a_second_tap_does_nothing(phone):
    game = phone(HORDE)
    number = game.now.number
    game.say(ChangeLP(-100))
    for again in (game.desk.say(game.id, Saying(number, ChangeLP(-100))), game.desk.undo(game.id, number)):
        assert (again.scene.view.seats[0].lp, again.notice) == (7900, MOVED_ON)


def test_no_reply_holds_a_hidden_shield_or_a_card_of_the_deck(phone):
    hidden = [monster("Secret Shield"), monster("Secret Top")]
    game = phone([hidden[0], *HORDE, hidden[1]], shields=1).add(1500)
    replies = [game.now, game.say("end").now]
    while game.occasion != "your turn":
        replies.append(game.say("next").now)
    assert "Ogre" in repr(replies)
    assert "Secret" not in repr(replies)
    assert not any(str(card.passcode) in repr(replies) for card in hidden)


def test_a_damaged_last_step_resumes_from_the_one_before(phone):
    game = phone(HORDE).say(ChangeLP(-100)).say(ChangeLP(-100))
    edit(game, "UPDATE records SET value = x'00' WHERE kind = 'page' AND key = 3")
    standing = game.desk.standing(game.id)
    assert (standing.scene.view.seats[0].lp, standing.notice) == (7900, STEPPED_BACK)


@pytest.mark.parametrize(("harm", "why"), [("newer", "newer Duelhall"), ("damaged", r"set aside as .*\.damaged")])
def test_a_file_that_cannot_be_read_is_named_and_kept_whole(phone, harm, why):
    game, other = phone(HORDE), phone(HORDE)
    edit(game, "PRAGMA user_version = 3") if harm == "newer" else game.path.write_bytes(b"not a game" * 200)
    before = game.path.read_bytes()
    with pytest.raises(DuelhallError, match=why):
        game.desk.standing(game.id)
    assert [summary.id for summary in game.desk.games()] == [other.id]
    assert game.path.with_suffix(".sqlite" if harm == "newer" else ".damaged").read_bytes() == before


def test_a_fault_changes_nothing(phone, monkeypatch):
    game = phone(HORDE)
    monkeypatch.setattr(doing.life_points, "lose", None)
    assert game.say(ChangeLP(-100)).now.fault.remedy == "no card"
    assert game.say(Plain("end")).lp == 8000


def test_over_http_a_game_outlives_its_server(home):
    def client():
        return TestClient(create_app(home), base_url="http://127.0.0.1:8000")

    with client() as first:
        game = first.post("/api/companion", json={"horde": builtin.hordes()[0].id, "settings": {"waves": 2}}).json()
        address = f"/api/companion/{game['id']}"
        number = first.get(address).json()["number"]
        paused = first.post(f"{address}/say", json={"number": number, "deed": {"type": "end"}}).json()
        garbled = first.post(f"{address}/say", json={"number": number, "deed": {"type": "life", "change": "lots"}})
        assert (garbled.status_code, "not understood" in garbled.json()["message"]) == (422, True)
    with client() as second:
        assert [summary["id"] for summary in second.get("/api/companion").json()] == [game["id"]]
        resumed = second.get(address).json()
        assert paused["told"]
        assert all(resumed[part] == paused[part] for part in ("number", "scene", "told", "log", "cue"))
        assert second.delete(address).status_code == 204
        assert second.get(address).status_code == 404


def test_on_a_shared_server_it_is_the_hosts_alone_and_a_code_lets_their_phone_in(home):
    access = Access("http://127.0.0.1:8000", "t" * 24)
    with TestClient(create_app(home, access), base_url=access.address) as phone:
        assert [phone.get(f"/api/companion{path}").status_code for path in ("", "/phone.svg")] == [403, 403]
        phone.get(access.host_link(""))
        assert phone.get("/api/companion").json() == []
        assert phone.get("/api/companion/phone.svg").headers["content-type"] == "image/svg+xml"
