from copy import deepcopy
from dataclasses import replace

import pytest

from duelhall.engine.operations import moving
from duelhall.engine.play import position
from duelhall.errors import DuelhallError
from duelhall.server.games.table import FAULT
from duelhall.server.messages import Answer, Command
from duelhall.text import compile_card
from tests.server.sitting import monster, spell, staged, trap

GIANT = monster("Giant", 2600, 2000)
GUARD = monster("Guard", 1000, 1200)
KING = monster("King", 3000, 2500, level=8)


def standing(you):
    return (
        deepcopy(position.dump(you.table.game.state, compile_card)),
        you.log,
        you.update.scene,
        replace(you.prompt, number=0),
    )


def test_cancelling_after_one_of_two_tributes_costs_nothing(home):
    you = staged(home, hand=[KING], field=[GUARD, GUARD, GIANT])
    before = standing(you)
    you.pick("summon")
    prompt = you.pick("Giant").prompt
    assert (prompt.can_cancel, len(prompt.chosen)) == (True, 1)
    you.reopen()
    assert not you.command("cancel").can_undo
    assert standing(you) == before


def test_cancelling_at_the_target_gives_the_cost_back(home):
    bolt = spell("Bolt", "Discard 1 card, then target 1 monster on the field; destroy it.")
    you = staged(home, hand=[bolt, GUARD], theirs=[GIANT, GUARD])
    before = standing(you)
    you.pick("activate")
    assert you.log[-1] == "You discard Guard."
    you.command("cancel")
    assert standing(you) == before


def test_undo_takes_back_whole_moves_to_the_start_after_a_restart(home):
    you = staged(home, hand=[KING], field=[GUARD, GUARD, GIANT], traps=[trap("Jar", "Draw 1 card.")])
    points = [standing(you)]
    you.pick("summon"), you.pick("Giant"), you.pick("Guard")
    points.append(standing(you))
    you.pick("end")
    points.append(standing(you))
    you.answer()
    for point in reversed(points):
        you.reopen()
        assert you.command("undo").log is not None
        assert standing(you) == point
    with pytest.raises(DuelhallError, match="nothing to undo"):
        you.command("undo")


def test_undo_from_the_result_screen_restores_the_tally(home):
    you = staged(home, field=[GIANT], theirs=[GUARD])
    you.pick("battle"), you.pick("attack")
    result = you.command("concede").result
    assert (result.won, result.reason, result.monsters_beaten) == (False, "You conceded.", 1)
    assert you.games.unfinished() == []
    assert you.reopen().result == result
    with pytest.raises(DuelhallError, match="over"):
        you.send(Answer(you.table.save.file.revision, [0]))
    you.command("undo"), you.command("undo")
    assert [game.id for game in you.games.unfinished()] == [you.id]
    assert you.command("concede").result.monsters_beaten == 0


@pytest.mark.parametrize("picks", [[], [0, 1], [0, 0], [-1], [99]])
def test_an_illegal_answer_changes_nothing(home, picks):
    you = staged(home, hand=[GUARD])
    before = you.update
    with pytest.raises(DuelhallError):
        you.answer(*picks)
    assert you.reopen() == before


def test_a_repeated_answer_and_a_needless_cancel_are_refused(home):
    you = staged(home, hand=[GUARD])
    first = Answer(you.prompt.number, [0])
    you.send(first)
    with pytest.raises(DuelhallError, match="answered already"):
        you.send(first)
    with pytest.raises(DuelhallError, match="no move to cancel"):
        you.send(Command("cancel"))
    you.command("undo")
    with pytest.raises(DuelhallError, match="answered already"):
        you.send(first)


def test_the_table_steps_back_from_a_fault_in_the_engine(home, monkeypatch):
    you = staged(home, hand=[GUARD])
    you.pick("summon")
    before = standing(you)
    with monkeypatch.context() as patch:
        patch.setattr(moving, "draw", lambda *_: 1 / 0)
        assert you.pick("end").notice == FAULT
    assert standing(you) == before
    assert you.pick("end").scene.view.turn == 5
