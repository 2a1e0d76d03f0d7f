"""A whole data folder as version 1 of every format wrote it, and later versions. No sample is ever made anew."""

import shutil
from pathlib import Path
from random import Random

import pytest

from duelhall.bots.notes import Notes
from duelhall.cards.importing import import_file
from duelhall.cli.reproduce import reproduce
from duelhall.engine.operations import life_points
from duelhall.formats.solitaire.companion.deeds import Plain
from duelhall.server.companion.desk import Desk
from duelhall.server.companion.messages import Saying
from duelhall.server.games.company import Company
from duelhall.server.hall import Hall
from duelhall.server.history import challenges
from duelhall.server.history.challenge_link import read_link
from tests.cards.invented import write_json, yugi
from tests.history.games import archive, log_of, watched
from tests.server.party import Party
from tests.server.sitting import Sitter, any_picks, words

SCRY_ROOM, TEAM_ROOM = "1" * 16, "2" * 16


@pytest.fixture(autouse=True)
def hall(home):
    shutil.copytree(Path(__file__).with_name("version-1"), home, dirs_exist_ok=True)
    return Hall(home)


def test_the_card_store(hall):
    tonic = hall.catalog.by_name("tonic")
    assert (tonic.passcode, tonic.kinds, tonic.text) == (11110000, {"spell", "normal"}, "Gain 500 LP.")


def test_a_card_store_of_version_2(home, hall, tmp_path):
    shutil.copy(Path(__file__).with_name("version-2") / "cards.sqlite", home)
    assert hall.catalog.by_name("Arbeitstitel").name == "Working Title"
    import_file(write_json(tmp_path / "later.json", [yugi(4242, "Final Name", yugipedia_page_id=77)]))
    assert hall.catalog.by_name("Arbeitstitel").name == "Final Name"


def test_the_shelf(hall):
    saved = {it.name: it for it in hall.shelf.list()}
    assert {name: (it.use, it.main, it.fault) for name, it in saved.items()} == {
        "Binder": ("collection", 2, None),
        "Few": ("horde", 3, None),
        "Small cube": ("cube", 3, None),
        "Tonics": ("deck", 8, None),
    }
    assert [card.name for card in hall.read(saved["Tonics"].id).deck.main].count("Riddle") == 2
    assert len(hall.shelf.load_cube(saved["Small cube"].id, hall.catalog).deck.main) == 3
    assert hall.library.horde(saved["Few"].id).settings.shields == 2


def test_a_game_with_spent_effects_a_lingering_one_and_a_mark_by_hand(home):
    you = Sitter(home, "by-hand")
    assert (you.update.notice, you.prompt.title) == (None, "Carry out Riddle")
    sage, monk = you.pick("done").scene.view.seats[0].monsters
    assert (sage.monster.atk, monk.marks) == (1400, ("Cannot attack",))
    assert "activate" not in [choice.verb for choice in you.prompt.choices]


def test_a_game_of_scry_in_a_response_window(home):
    _, bob, cat = Party.returning(home, SCRY_ROOM).people
    assert (bob.update.notice, bob.prompt.title, cat.prompt) == (None, "Spring your Trap?", None)
    assert "Cat activates Pit, on Ann’s Giant." in bob.answer().log


def test_a_team_game_plays_on_and_becomes_a_replay(home):
    party, random = Party.returning(home, TEAM_ROOM), Random(1)
    ann, bob = party.people
    assert (ann.update.notice, ann.prompt.title, len(bob.log)) == (None, "No attacks left", 13)
    for _ in range(6):
        page = next(page for page in party.people if page.prompt)
        assert page.answer(*any_picks(page.prompt, random)).update.notice is None
    ann.say("concede"), bob.say("concede")
    assert log_of(watched(home, party.room.table.id))[:13] == ann.log[:13]


@pytest.mark.parametrize("lost", ["games", "history"])
def test_history_with_either_the_save_or_the_replay(home, lost):
    shutil.rmtree(home / lost)
    assert [(entry.id, entry.game.result.reason) for entry in archive(home).history().entries] == [
        ("finished", "You conceded.")
    ]
    assert log_of(watched(home, "finished"))[0] == "You Summon Squire."


def test_a_challenge(home, hall):
    terms = challenges.terms(read_link((home / "challenge.txt").read_text()), hall)
    assert (terms.horde, terms.size, terms.shields) == ("Oxen", 3, 1)


def test_a_challenge_of_version_2(hall):
    terms = challenges.terms(read_link((Path(__file__).with_name("version-2") / "challenge.txt").read_text()), hall)
    assert [(card.name, card.origin) for card in terms.faces] == [("Ink Imp", "custom")]


def test_a_fault_report(home, monkeypatch):
    monkeypatch.setattr(life_points, "gain", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        reproduce(home / "fault.json")


def test_a_report_of_a_card_that_went_wrong(capsys):
    reproduce(Path(__file__).with_name("version-2") / "complaint.json")
    now, then = capsys.readouterr().out.split("That is not what happened then")
    assert ("You gain 500 LP." in now, "You gain 50 LP." in then) == (True, True)


def test_a_companion_game(home, hall):
    desk = Desk(home, hall.catalog, None)
    now = desk.standing("paper")
    you = now.scene.view.seats[0]
    assert (now.notice, now.cue.occasion, you.lp, you.monsters[0].monster.atk) == (None, "summon", 7900, 1500)
    now = desk.say("paper", Saying(now.number, Plain("next")))
    while now.can_undo:
        now = desk.undo("paper", now.number)
        assert now.notice is None
    assert now.scene.view.seats[0].lp == 8000


def test_a_room_with_the_even_pause_a_declared_name_and_a_custom_card(home):
    shutil.copytree(Path(__file__).with_name("even-pause"), home, dirs_exist_ok=True)
    party = Party.returning(home, "f2707329ea8b3422")
    ann, bob = party.people
    assert (bob.update.notice, bob.prompt.title, ann.log[-1]) == (None, "Spring your Trap?", "You declare Owl.")
    assert "Moth" in ann.names_known
    party.settle()
    assert [piece.card.name for piece in party.game.pile(1, "grave")] == ["Owl"]


def test_a_game_and_a_companion_game_of_version_2(home, hall):
    for folder in ("games", "companion"):
        shutil.copytree(Path(__file__).with_name("version-2") / folder, home / folder, dirs_exist_ok=True)
    table = hall.games.open("window", Company(bots=frozenset({3})))
    bob, cat = (table.welcome(seat).update for seat in (1, 2))
    assert (table.notice, bob.prompt.title, cat.prompt) == (None, "Spring your Trap?", None)
    assert [words(line.spans) for line in bob.log] == ["Mind the cat.", "Ann Summons Giant."]
    assert table.save.status().bots[3] == Notes(
        1, [("summon", "Guard", "")], [0], 4, 2, (1, "main1"), frozenset({("set", "Guard", "")})
    )
    table.save.close()
    now = Desk(home, hall.catalog, None).standing("paper")
    you = now.scene.view.seats[0]
    assert (now.notice, you.lp, you.monsters[0].monster.atk, now.can_undo) == (None, 7900, 1500, True)
