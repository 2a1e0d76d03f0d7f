from dataclasses import replace

import pytest

from duelhall.cards import builtin
from duelhall.cards.lists import read_deck
from duelhall.formats.solitaire.settings import Settings
from duelhall.lab import playing
from duelhall.lab.soak import soak
from duelhall.lab.solitaire import Match, Result, Tally, play, simulate
from tests.shared import SHARED, needs_shared

DECKS = [entry.deck for entry in builtin.decks()]
HORDES = [entry.deck for entry in builtin.hordes()]
MATCH = Match(DECKS[1], HORDES[0], Settings())


def faults(games):
    return [(match.deck.name, result.seed, result.reason) for match, result in games if result.end == "error"]


def test_a_game_of_a_study_can_be_played_again_alone():
    results = list(simulate(MATCH, 4, "study"))
    assert play(MATCH, "study/3") == results[3]
    assert len({(result.end, result.turns) for result in results}) > 1


def test_a_game_past_its_last_turn_is_neither_won_nor_lost():
    counts = Tally.of(simulate(replace(MATCH, most_turns=1), 3, "s")).as_dict()
    assert [counts[key] for key in ("games", "wins", "losses", "unfinished")] == [3, 0, 0, 3]


def test_a_turn_that_never_ends_is_an_error(monkeypatch):
    monkeypatch.setattr(playing, "MOST_ANSWERS_A_TURN", 1)
    result = play(MATCH, "s")
    assert result.end == "error"
    assert "has not ended" in result.reason


def test_the_tally_counts_lengths_and_causes():
    results = [Result("a", "win", 9, "last blow"), Result("b", "loss", 12, "life points"), Result("c", "win", 21, "x")]
    counts = Tally.of(results).as_dict()
    assert counts["turns"] == {"least": 9, "median": 12, "most": 21}
    assert (counts["wins"], counts["lost_by"]) == (2, {"life points": 1})


def test_random_games_with_the_built_in_decks_keep_the_invariants():
    assert faults(soak(DECKS, HORDES, range(60))) == []


@needs_shared
@pytest.mark.parametrize("bot", ["random", "heuristic"])
def test_games_with_real_decks_keep_the_invariants(corpus, bot):
    files = sorted((SHARED / "samples/decks").rglob("*.ydk"))[::8]
    decks = [read_deck(path.read_bytes(), corpus, path.stem).deck for path in files]
    assert len(decks) > 20
    assert faults(soak(decks, HORDES, range(len(decks)), bot)) == []
