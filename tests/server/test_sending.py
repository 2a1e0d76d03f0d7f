"""Updates travel as changes, and come out whole."""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic_core import to_jsonable_python

from duelhall.engine.play.view.shapes import PieceView, SeatView, View
from duelhall.server.changes import Scenes
from duelhall.server.history.unreeling import changed
from duelhall.server.messages import Scene, Update
from duelhall.server.web.sending import Sent
from tests.history.games import begun
from tests.server.party import Party
from tests.server.received import Received
from tests.server.sitting import any_picks, monster, staged
from tests.server.test_room_games import play as play_together
from tests.server.test_room_games import start


class Line:
    def __init__(self):
        self.sent, self.received = Sent(), Received()

    def carry(self, update):
        text = self.sent.pack(update)
        assert self.received.update(json.loads(text)) == to_jsonable_python(update)
        return text.decode()


@pytest.mark.parametrize("seed", range(3))
def test_a_game_with_cancels_and_undos_arrives_as_it_was_sent(home, seed):
    you, line, random = begun(home, seed, deck=seed, horde=seed), Line(), Random(seed)
    for _ in range(60):
        line.carry(you.update)
        if you.update.can_undo and (you.update.result or random.random() < 0.1):
            you.command("undo")
        elif you.prompt.can_cancel and random.random() < 0.3:
            you.command("cancel")
        else:
            you.answer(*any_picks(you.prompt, random))


def test_so_does_a_game_of_scry(home):
    party = Party(home, 2, seats=3, decks="dealt")
    start(party)
    play_together(party, Random(1), moves=60)
    line = Line()
    assert len([line.carry(it) for it in party.people[1].heard if isinstance(it, Update)]) > 30


def test_a_turn_resends_no_card_of_the_gy_and_an_undo_none_of_the_log(home):
    you, line = staged(home, hand=[monster("Squire")] * 7, grave=[monster("Fallen")] * 300), Line()
    fallen = you.update.scene.view.seats[0].grave[0].card
    assert line.carry(you.update).count(fallen) > 300
    sent = line.carry(you.pick("end")) + line.carry(you.answer(0))
    assert len(you.update.scene.view.seats[0].grave) == 301
    assert fallen not in sent
    line.carry(you.pick("summon", "Squire"))
    undone = json.loads(line.carry(you.command("undo")))
    assert (undone["log"], undone["lines_kept"]) == ([], len(you.log))
    assert you.log


def with_grave(pieces):
    seat = SeatView("You", 8000, 0, 0, 0, [], [], [], [], pieces, [])
    return Scene(View(0, 1, 0, "main1", False, [seat], [], None), None)


PIECES = st.builds(PieceView, st.sampled_from("abcdef"), st.none(), st.booleans())
HOSTS = st.builds(replace, PIECES, materials=st.lists(PIECES, max_size=2).map(tuple))


@given(st.lists(st.lists(HOSTS, max_size=8), min_size=2, max_size=3))
def test_any_pile_can_become_any_other(piles):
    scenes, scene = Scenes(), None
    for wanted in map(with_grave, piles):
        assert (scene := changed(scene, scenes.go_to(wanted))) == wanted


def test_cards_that_leave_both_ends_of_a_pile_do_not_resend_its_middle():
    scenes, pile = Scenes(), [PieceView(str(it), None, True) for it in range(100)]
    scenes.go_to(with_grave(pile))
    assert scenes.go_to(with_grave(pile[1:-1])) == [("/view/seats/0/grave", at, 1, []) for at in (99, 0)]
