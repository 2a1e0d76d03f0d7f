"""Whole games in a room, played at random."""

from dataclasses import replace
from random import Random

import pytest

from duelhall.server.messages import Refusal, Update
from tests.server.party import Party
from tests.server.sitting import any_picks


def play(party, random, moves=3000, upset=None):
    for _ in range(moves):
        if party.people[0].update.result:
            break
        if asked := [page for page in party.people if page.guest and page.prompt]:
            page = random.choice(asked)
            if page.prompt.can_cancel and random.random() < 0.2:
                page.say("cancel")
            else:
                page.answer(*any_picks(page.prompt, random))
        else:
            assert party.room.due() is not None, "the table waits for nobody"
            party.wait(party.room.due() - party.now)
        if upset:
            upset()
    for page in party.pages:
        assert not [it for it in page.heard if isinstance(it, Refusal) or (isinstance(it, Update) and it.notice)]


def start(party):
    party.people[0].say("start")
    for page in party.people:
        page.say("ready")


def test_one_person_plays_three_bots_with_no_set_up_and_then_a_rematch(home, monkeypatch):
    monkeypatch.setenv("DUELHALL_SEED", "alone")
    party = Party(home, start=True, decks="dealt", rules={"turns": 5})
    [you] = party.people
    assert [seat.name for seat in you.room.seats] == ["Ann", "Rook", "Ember", "Moss"]
    play(party, Random(1))
    lp, result = [seat.lp for seat in you.update.scene.view.seats], you.update.result
    assert result.winners == [seat for seat in range(4) if lp[seat] == max(lp)]
    assert "had the most LP" in result.reason
    assert [room.finished for room in party.rooms.summaries()] == [True]
    deck = you.room.building.deck
    you.say("rematch")
    assert (you.room.games, you.room.building.deck, you.update.result) == (2, deck, None)
    assert you.update.scene.view.turn == 1


@pytest.mark.parametrize(
    "settings",
    [
        {"seats": 3, "rules": {"orichalcos": "on"}},
        {"seats": 4, "rules": {"teams": "on"}},
        {"seats": 3, "format": "horde", "decks": "brought"},
    ],
    ids=["two rows", "teams", "horde"],
)
def test_restarts_reloads_and_undos_leave_every_page_as_it_was(home, monkeypatch, settings):
    monkeypatch.setenv("DUELHALL_SEED", "upsets")
    party, random = Party(home, 2, **{"decks": "dealt", **settings}), Random(2)
    party.page()
    start(party)

    def seen():
        return [(it.update.scene, it.prompt and replace(it.prompt, detail=""), it.log) for it in party.pages]

    def upset():
        roll, before = random.random(), seen()
        if roll < 0.05 and party.room.table._record.is_public:
            party.restart()
            assert seen() == before
        elif roll < 0.1:
            random.choice(party.pages).reload()
            assert seen() == before
        elif roll < 0.13 and party.people[0].update.can_undo:
            party.people[0].say("undo")
            if party.people[1].update.undo:
                party.people[1].say("agree")

    play(party, random, 150, upset)
    assert party.people[0].update.scene.view.turn > 1
