import pytest

from duelhall.cards import builtin
from duelhall.cards.deck import Deck
from duelhall.cards.lists import read_cube
from duelhall.formats.scry import actions
from duelhall.formats.scry.memory import memory
from duelhall.lab.invariants import BrokenInvariantError, check_invariants
from duelhall.lab.scry import Match, Tally, simulate
from duelhall.lab.soak import soak_scry
from tests.shared import SHARED, needs_shared
from tests.table import Side, monster, scry, trap

CUBE = Deck("Cube", builtin.cubes()[0].cards)


def errors(games):
    return [f"{result.seed}: {result.error}" for _, result in games if result.error]


def test_a_share_of_the_soak():
    games = list(soak_scry([CUBE], range(20)))
    assert errors(games) == []
    assert {len(match.bots) for match, _ in games} == {2, 3, 4, 5, 6}
    assert {match.settings.orichalcos for match, _ in games} == {"on", "off"}


@needs_shared
def test_bots_draft_and_play_a_cube_that_they_have_never_seen(corpus):
    cube = read_cube((SHARED / "samples/cubes/the-library-with-header.csv").read_bytes(), corpus, extra_deck=True)
    assert errors(soak_scry([cube.deck], range(5))) == []


def test_a_fault_is_counted_and_wins_nobody_a_game(monkeypatch):
    monkeypatch.setattr(actions, "act", lambda *_: 1 / 0)
    counts = Tally.of(2, simulate(Match(CUBE, ("heuristic",) * 2), 2, "s")).as_dict()
    assert (counts["games"], counts["errors"], counts["wins"], counts["lengths"]) == (2, 2, [0, 0], {})
    assert counts["faults"][1] == {"seed": "s/1", "error": "ZeroDivisionError: division by zero"}


def test_two_cards_in_one_zone_under_the_seal_and_a_one_sided_alliance_are_noticed():
    table = scry(Side(monsters=[monster("Imp")], spells=[trap("Snare", "Draw 1 card.")]), orichalcos="on")
    check_invariants(table.game)
    table.piece("Imp").zone, memory(table.game).allies[1] = 10, 2
    with pytest.raises(BrokenInvariantError, match=r"cannot hold <0 spells Snare>.*one-sided"):
        check_invariants(table.game)
