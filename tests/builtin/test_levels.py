"""The measured win rates that come with the program. docs/develop/contributing.md says how to take them anew."""

from itertools import pairwise

import pytest

from duelhall.builder.sheet import changed
from duelhall.cards import builtin
from duelhall.formats.solitaire.difficulty import DIFFICULTIES
from duelhall.lab import ratings
from duelhall.lab.solitaire import Match, Tally, simulate

HORDES = {entry.id: entry for entry in builtin.hordes()}
STORED = ratings.stored()


def test_every_level_and_horde_was_measured_as_it_is_now_with_every_deck():
    levels = [(it.id, it.horde, changed(it.settings)) for it in DIFFICULTIES]
    assert [(it.id, it.horde, it.settings) for it in STORED.levels] == levels
    assert {it.id: it.settings for it in STORED.hordes} == {it.id: it.settings for it in HORDES.values()}
    assert {tuple(it.by_deck) for it in STORED.levels + STORED.hordes} == {tuple(it.id for it in builtin.decks())}
    assert (STORED.bot, STORED.games >= 200) == ("heuristic", True)


def test_each_level_is_clearly_harder_than_the_last_and_so_with_every_deck():
    for easier, harder in pairwise(STORED.levels):
        assert harder.win_rate.high < easier.win_rate.low
        assert all(harder.by_deck[deck].value < rate.value for deck, rate in easier.by_deck.items())
    assert all(one.win_rate.value >= other.win_rate.value for one, other in pairwise(STORED.hordes))


def test_pure_insanity_is_the_formats_own_and_every_deck_can_beat_it():
    level, stored = DIFFICULTIES[-1], STORED.levels[-1]
    assert (level.name, level.settings.procedure) == ("Pure Insanity", "siege-then-swarm")
    assert HORDES[level.horde].settings.get("procedure") in (None, "siege-then-swarm")
    assert all(rate.low > 0.02 for rate in stored.by_deck.values())


@pytest.mark.parametrize(("level", "stored"), [*zip(DIFFICULTIES, STORED.levels, strict=True)])
def test_a_few_games_agree_with_the_stored_rate(level, stored):
    matches = [Match(entry.deck, HORDES[level.horde].deck, level.settings) for entry in builtin.decks()]
    tally = Tally.of(result for match in matches for result in simulate(match, 10, match.deck.name))
    assert tally.faults == []
    # Over three standard errors of 40 games.
    assert tally.win_rate.value == pytest.approx(stored.win_rate.value, abs=0.25)
