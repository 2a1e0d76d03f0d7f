"""People who are away are waited for, until the host or the room's away timer has a bot stand in."""

import shutil
from pathlib import Path

import pytest

from duelhall.errors import DuelhallError
from duelhall.server.rooms.messages import Join, SetSeat, StandIn
from tests.server.party import Party, seated_at
from tests.server.test_rooms import configure, drafting, picks_made
from tests.table import Side, monster

A_DAY = 24 * 3600
GIANT, GUARD = monster("Giant", 2600), monster("Guard", 1000)
STORED = Path(__file__).parents[1] / "stored"


def at_the_table(home, **settings):
    party = seated_at(home, Side(hand=[GIANT]), Side(hand=[GUARD]), Side(hand=[GUARD]), seats=3, **settings)
    return party, *party.people


def stand_ins(page):
    return [seat.stood_in for seat in page.room.seats]


def bobs_monsters(page):
    return len(page.update.scene.view.seats[1].monsters)


def test_a_draft_waits_until_the_host_has_a_bot_stand_in_and_the_seat_is_given_back(home):
    party, ann, bob = drafting(home, seats=2)
    bob.close(), ann.take(), party.wait(A_DAY)
    assert (picks_made(ann), stand_ins(ann)) == ([1, 0], [False, False])
    ann.send(StandIn(1, wanted=True)), party.restart()
    assert (picks_made(ann), stand_ins(ann)) == ([1, 2], [False, True])
    bob.open(), ann.take()
    assert (picks_made(bob), len(bob.room.draft.pack), stand_ins(ann)) == ([2, 2], 3, [False, False])


def test_deck_building_waits(home):
    party, ann, bob = drafting(home, decks="dealt")
    bob.close(), ann.say("ready"), party.wait(A_DAY)
    assert ann.room.stage == "building"
    assert ann.send(StandIn(1, wanted=True)).room.stage == "game"


def test_a_game_waits(home):
    party, ann, bob, _ = at_the_table(home)
    bob.close(), ann.pick("pass"), party.wait(A_DAY)
    assert (ann.update.scene.view.acting, bobs_monsters(ann)) == (1, 0)
    assert bobs_monsters(ann.send(StandIn(1, wanted=True))) == 1


def test_the_log_says_when_a_bot_takes_a_seat_and_gives_it_back_and_keeps_that_over_a_restart(home):
    party, ann, bob, cat = at_the_table(home, away_seconds=30)
    watcher = party.page()
    bob.close(), party.wait(30), bob.open()
    ann.send(SetSeat(2, "open")), party.page().send(Join("Eve")).say("leave"), party.restart()
    story = ["A bot stands in for Bob.", "The bot no longer plays for Bob.", "Eve takes Cat’s seat."]
    assert ann.log == watcher.log == cat.log == [*story, "A bot plays on for Eve."]
    assert bob.log[:2] == ["A bot stands in for you.", "The bot no longer plays for you."]


def test_a_game_that_starts_with_a_stand_in_says_so(home):
    _, ann, bob = drafting(home, seats=2, decks="dealt")
    bob.close(), ann.send(StandIn(1, wanted=True)).say("ready")
    assert ann.log.count("A bot stands in for Bob.") == 1


def test_the_away_timer_counts_one_unbroken_absence_while_somebody_is_there(home):
    party, ann, bob = drafting(home, seats=2, away_seconds=60)
    bob.close(), party.wait(59), bob.open(), bob.close(), party.wait(59)
    ann.close(), party.wait(A_DAY), ann.open(), party.wait(59)
    assert (picks_made(ann), stand_ins(ann)) == ([0, 0], [False, False])
    party.wait(1)
    assert (picks_made(ann), stand_ins(ann)) == ([0, 1], [False, True])


def test_the_away_timer_can_be_set_in_a_game_and_the_host_can_go_back_to_waiting(home):
    party, ann, bob, _ = at_the_table(home)
    bob.close(), party.wait(A_DAY), configure(ann, away_seconds=30), party.wait(29)
    assert stand_ins(ann)[1] is False
    party.wait(1)
    assert stand_ins(ann)[1] is True
    ann.send(StandIn(1, wanted=False)).pick("pass"), party.wait(29)
    assert (stand_ins(ann)[1], bobs_monsters(ann)) == (False, 0)


def test_only_the_host_asks_for_a_stand_in_and_only_for_an_empty_seat(home):
    _, ann, bob, cat = at_the_table(home)
    cat.close()
    for page, seat, cause in ((bob, 2, "Only the host"), (ann, 1, "Bob is here"), (ann, 9, "no seat 9")):
        with pytest.raises(DuelhallError, match=cause):
            page.send(StandIn(seat, wanted=True))
    assert not any(stand_ins(ann))


def test_a_seat_freed_for_a_change_of_device_starts_no_bot_and_is_found_again_by_name(home):
    party, ann, bob, cat = at_the_table(home, away_seconds=15)
    cat.prefer(respond="always")
    ann.send(SetSeat(1, "open")).send(SetSeat(2, "open")).pick("pass"), party.wait(A_DAY)
    assert (ann.update.scene.view.acting, bobs_monsters(ann), any(stand_ins(ann))) == (1, 0, False)
    cat, bob = party.page().send(Join("cat")), party.page().send(Join("Bob"))
    assert (cat.room.you, cat.update.preferences.respond) == (2, "always")
    assert bobs_monsters(bob.pick("set")) == 1


def test_a_seat_freed_in_a_draft_keeps_its_pack_and_a_newcomer_takes_a_bots_seat_instead(home):
    party, ann, bob = drafting(home, seats=3)
    pack = bob.room.draft.pack
    ann.send(SetSeat(1, "open")).send(SetSeat(2, "open"))
    assert stand_ins(ann) == [False, False, True]
    assert party.page().send(Join("Eve")).room.you == 2
    assert party.page().send(Join("Bob")).room.draft.pack == pack


@pytest.mark.parametrize(("sample", "away_seconds"), [("version-1-open-seat.json", None), ("version-2.json", 120)])
def test_a_bot_goes_on_playing_a_stored_rooms_open_seat(home, sample, away_seconds):
    (home / "rooms").mkdir()
    shutil.copy(STORED / "rooms" / sample, home / f"rooms/{'0' * 16}.json")
    [ann] = Party.returning(home, "0" * 16).people
    assert (stand_ins(ann), ann.room.settings.away_seconds) == ([False, True], away_seconds)
    assert picks_made(ann.take()) == [1, 2]
