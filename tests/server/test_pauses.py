"""A wait in a response window proves nothing, and the game stays brisk."""

from random import Random
from statistics import fmean

import pytest

from duelhall.server.games import windows
from duelhall.server.games.windows import AFTER_A_PLAY, IN_PASSING, Pause
from tests.server.party import seated_at
from tests.server.test_company import GIANT, GUARD, PIT
from tests.table import Side, trap

WALL = trap("Wall", "When an opponent's monster declares an attack: Destroy the attacking monster.")
ANYONE = "Anyone may respond"


@pytest.fixture
def never_long(monkeypatch):
    monkeypatch.setattr(Pause, "length", lambda pause, _: pause.seconds)


def two(home, *spells, **settings):
    party = seated_at(home, Side(hand=[GIANT], monsters=[GUARD]), Side(spells=spells), seats=2, **settings)
    party.skips_pauses = False
    return party, *party.people


def summon(party):
    party.people[0].pick("summon").pick("Attack Position")
    party.wait(0.1)


@pytest.mark.parametrize("card", [PIT, WALL])
def test_a_summon_has_the_same_pause_whatever_is_set_and_only_a_response_is_waited_for(home, never_long, card):
    party, ann, bob = two(home, card)
    summon(party)
    assert (ann.update.waiting.words, ann.prompt, bool(bob.prompt)) == (ANYONE, None, card is PIT)
    party.wait(AFTER_A_PLAY.seconds)
    assert bool(ann.prompt) == (card is WALL)
    party.wait(3600)
    assert bool(bob.prompt) == (card is PIT)


def test_there_is_none_where_nobody_could_respond_or_nobody_could_tell(home):
    party, ann, _ = two(home)
    ann.pick("summon").pick("Attack Position")
    assert ann.prompt.kind == "move"
    party, ann = two(home, WALL, people=1)
    ann.pick("battle").pick("attack")
    assert (party.now, ann.update.bluff, ann.log[-1]) == (0, None, "Wall destroys your Guard.")


@pytest.mark.parametrize("beforehand", [False, True])
def test_anyone_can_hold_it_and_looks_just_like_someone_with_a_response(home, same_ids, never_long, beforehand):
    heard = []
    for card in (PIT, WALL):
        party, ann, bob = two(home, card)
        if card is WALL and beforehand:
            assert bob.say("bluff").update.bluff == "ready"
        summon(party)
        if card is WALL:
            assert (bob if beforehand else bob.say("bluff")).update.bluff == "holding"
        party.wait(60)
        assert ann.prompt is None
        bob.answer() if card is PIT else bob.say("release")
        assert (ann.prompt.kind, bob.update.bluff) == ("move", "off")
        heard.append(repr(ann.heard).replace(party.room.id, ""))
    assert heard[0] == heard[1]


@pytest.mark.parametrize("how", ["timer", "leaving"])
def test_a_bluff_ends_with_the_action_timer_or_when_its_player_goes(home, never_long, how):
    party, ann, bob = two(home, WALL, action_seconds=20)
    summon(party), bob.say("bluff"), party.wait(10)
    assert ann.prompt is None
    bob.close() if how == "leaving" else party.wait(10.1)
    assert ann.prompt.kind == "move"


@pytest.mark.parametrize("pause", [AFTER_A_PLAY, IN_PASSING, windows.BEFORE_A_SUMMON])
def test_now_and_then_each_kind_runs_as_long_as_a_person_would(pause):
    chance = Random(1)
    lengths = [pause.length(chance) for _ in range(3000)]
    assert 0.01 < fmean(it >= windows.LONG_SECONDS[0] for it in lengths) < 0.1
    assert (max(lengths) > 5, fmean(lengths) < pause.seconds + 0.3) == (True, True)


def test_an_attack_with_its_damage_step_waits_little_more_than_a_second(home, never_long):
    party, ann, _ = two(home, PIT)
    party.skips_pauses = True
    ann.pick("battle")
    began = party.now
    ann.pick("attack")
    assert (ann.prompt.kind, 1 < party.now - began < 1.2) == ("move", True)
