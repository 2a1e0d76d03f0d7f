"""A quick share of the measurements in docs/built-in.md, with room for the chance in so few games."""

from duelhall.cards import builtin
from duelhall.formats.solitaire.difficulty import DEFAULT, DIFFICULTIES
from duelhall.lab.solitaire import Match, Tally, simulate

HORDES = {entry.id: entry.deck for entry in builtin.hordes()}


def test_the_levels_are_in_order_and_the_default_can_be_won_and_lost_with_every_deck():
    wins = []
    for level in DIFFICULTIES:
        matches = [Match(entry.deck, HORDES[level.horde], level.settings) for entry in builtin.decks()]
        tallies = [Tally.of(simulate(match, 12, match.deck.name)) for match in matches]
        assert [fault for tally in tallies for fault in tally.faults] == []
        if level is DEFAULT:
            assert all(tally.ends["win"] and tally.ends["loss"] for tally in tallies)
        wins.append(sum(tally.ends["win"] for tally in tallies))
    assert wins == sorted(set(wins), reverse=True)
