"""What holds in every game, whatever its format, seats, settings and answers."""

from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from duelhall.effects.script import Script
from duelhall.engine.model.playbook import playbook
from duelhall.engine.model.questions import IllegalAnswerError
from duelhall.engine.play.view.building import Viewer
from duelhall.engine.play.view.vantage import Vantage
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.formats.solitaire.view import horde_view
from duelhall.lab.invariants import check_invariants, check_position, check_same, facts
from tests.properties.games import any_answer, asked, plans, quick
from tests.table import monster

UNSEEN = Script(monster("Unseen"))


def frozen(game):
    """Text, so that it shares nothing with the game."""
    return repr((facts(game.state), asked(game), game.since_quiet))


def every(count, steps):
    return islice(steps, count - 1, None, count)


@quick
@given(plans())
def test_every_card_is_in_one_place_and_no_zone_is_shared(plan):
    game = plan.start()
    cards = [(piece.card, piece.owner) for piece in game.state.pieces]
    for _ in plan.steps(game):
        check_invariants(game)
    check_invariants(game)
    assert [(piece.card, piece.owner) for piece in game.state.pieces[: len(cards)]] == cards


@quick
@given(plans())
def test_one_seed_and_the_same_answers_give_one_game(plan):
    game, again = plan.start(), plan.start()
    for picks in plan.steps(game):
        assert asked(again) == asked(game)
        again.answer(picks)
    check_same(game.state, again.state, "the same game")


@quick
@given(plans())
def test_a_copy_plays_on_as_its_original_does(plan):
    game = plan.start()
    twin = game.copy()
    for number, picks in enumerate(plan.steps(game)):
        assert asked(twin) == asked(game)
        # A copy of a copy, made wherever play stands, so that what one loses is not made good.
        twin = twin.copy() if number % 4 == 0 else twin
        twin.answer(picks)
    check_same(game.state, twin.state, "a copy")


@quick
@given(plans())
def test_playing_on_in_a_copy_leaves_the_original_alone(plan):
    game, random = plan.start(), Random(0)
    for _ in every(35, plan.steps(game)):
        before, quiet, twin = frozen(game), repr(facts(game.quiet)), game.copy()
        for _ in range(12):
            if twin.question:
                twin.answer(any_answer(twin.question, random))
        assert frozen(game) == before
        assert repr(facts(game.quiet)) == quiet


@quick
@given(plans())
def test_a_position_is_loaded_as_it_was_dumped(plan):
    game = plan.start()
    for _ in every(20, plan.steps(game)):
        check_position(game.quiet)
    check_position(game.quiet)


def illegal_answers(question):
    if question.kind == "number":
        return [[], [question.least - 1], [question.most + 1], [question.least] * 2]
    count = len(question.options)
    too_few = [[*range(question.least - 1)]] * (question.least > 0)
    return [[-1], [count], [0, 0], [*range(question.most + 1)], *too_few]


@quick
@given(plans())
def test_an_illegal_answer_changes_nothing(plan):
    game, untouched = plan.start(), plan.start()
    for picks in plan.steps(game):
        for wrong in illegal_answers(game.question):
            with pytest.raises(IllegalAnswerError):
                game.answer(wrong)
        assert (asked(game), game.since_quiet) == (asked(untouched), untouched.since_quiet)
        untouched.answer(picks)
    check_same(untouched.state, game.state, "a game that refused answers")


def seen_by(seat, game):
    viewer = Viewer(Vantage(seat, b"secret"))
    horde = isinstance(game.rules, Solitaire) and horde_view(game, game.rules, viewer)
    return viewer.view(game), horde, viewer.vantage.met


@quick
@given(plans(), st.integers(0, 6))
def test_changing_every_card_that_a_viewer_cannot_see_leaves_their_view_as_it_is(plan, onlooker):
    game, seat = plan.start(), onlooker if onlooker < plan.players else None
    for _ in every(10, plan.steps(game)):
        twin = game.copy()
        # What is in force was worked out from the true cards, and is public in its results.
        twin.work_out()
        on_chain = [link.piece for link in twin.chain]
        hidden = [
            piece
            for piece in twin.state.pieces
            if piece.place == "deck" or not (piece.face_up or piece.controller == seat or piece.place == "nowhere")
        ]
        for piece in hidden:
            if piece not in on_chain:
                piece.card, piece.book = UNSEEN.card, playbook(UNSEEN)
        for each in twin.state.seats:
            each.piles["deck"].reverse()
        twin.state.seed = "another"
        assert seen_by(seat, twin) == seen_by(seat, game)
