"""Dealing the hidden cards again: nothing seen changes, and nothing unseen survives."""

from collections import Counter
from random import Random

import pytest

from duelhall.bots import HeuristicBot, consult
from duelhall.engine.play.redeal import redealt
from duelhall.engine.play.view.building import Viewer
from duelhall.engine.play.view.vantage import Vantage
from duelhall.lab.invariants import check_invariants
from tests.bots.games import GAMES, with_other_secrets
from tests.table import Side, duel, monster, solitaire, spell, trap

SNARE = trap("Snare", "Draw 1 card.")
MINE = [monster(f"Mine {n}", 100 * n) for n in range(10)]
THEIRS = [monster(f"Theirs {n}", 100 * n) for n in range(10)]


def view(game, seat):
    return Viewer(Vantage(seat, b"secret")).view(game), [option.key for option in game.question.options]


def layout(game):
    return [{place: [it.card.name for it in pile] for place, pile in seat.piles.items()} for seat in game.state.seats]


@pytest.mark.parametrize("format_", GAMES)
def test_the_view_stays_and_the_rest_owes_nothing_to_the_truth(format_):
    game, bot, random, in_a_chain = GAMES[format_]("redeal"), HeuristicBot("redeal"), Random(1), 0
    for number in range(120):
        if not game.question:
            break
        if game.since_quiet or game.chain or number % 10 == 0:
            seat, before = game.question.seat, layout(game)
            open_lists = (1,) if format_ == "solitaire" else ()
            twin = redealt(game, seat, "deal", open_lists)
            check_invariants(twin)
            assert view(twin, seat) == view(game, seat)
            assert layout(twin) != before == layout(game)
            if not game.since_quiet and game.question.kind == "move":
                other = with_other_secrets(game, seat, random)
                assert layout(redealt(other, seat, "deal", open_lists)) == layout(twin)
            in_a_chain += bool(game.since_quiet)
        game.answer(consult(bot, game))
    assert in_a_chain > 5


def test_another_players_deck_list_is_not_used():
    other = Side(hand=THEIRS[:2], monsters=[(THEIRS[2], "set")], spells=[SNARE], deck=THEIRS[3:])
    twin = redealt(duel(Side(deck=MINE), other).game, 0, "deal")
    assert not {it.card for it in twin.state.pieces} & {*THEIRS, SNARE}
    assert (twin.pile(1, "monsters")[0].card.is_monster, twin.pile(1, "spells")[0].card.is_monster) == (True, False)


def test_an_open_list_only_changes_places():
    game = solitaire(Side(deck=MINE), Side(deck=THEIRS[2:]), shields=THEIRS[:2]).game
    twins = [redealt(game, 0, str(deal), (1,)) for deal in range(10)]
    assert all(Counter(it.card for it in twin.state.pieces) == Counter(MINE + THEIRS) for twin in twins)
    assert len({twin.pile(1, "aside")[0].card for twin in twins}) > 3
    assert len({twin.pile(0, "deck")[-1].card for twin in twins}) > 3


def test_cards_shown_since_the_quiet_point_stay_as_they_were_seen():
    spy = spell("Spy", "Look at your opponent's hand, select 1 card from it and discard it.")
    table = duel(Side(hand=[spy], deck=MINE), Side(hand=THEIRS[:3], deck=THEIRS[3:])).activate(spy).wait()
    assert len(table.question.options) == 3
    assert [it.card for it in redealt(table.game, 0, "deal").pile(1, "hand")] == THEIRS[:3]


def test_a_coin_cannot_be_foreseen():
    gamble = spell("Gamble", "Toss a coin and call it. If you call it right, gain 1000 LP.")
    table, results = duel(Side(hand=[gamble])), set()
    for deal in range(12):
        twin = redealt(table.game, 0, str(deal))
        type(table)(twin).activate(gamble).wait()
        while twin.question.kind != "move":
            twin.answer(range(twin.question.least))
        results.add(twin.state.seats[0].lp)
    assert results == {8000, 9000}
