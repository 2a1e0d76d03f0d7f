"""Ties, and the cards that a lingering effect speaks of, outlast a save. No sample is ever made anew."""

import pytest

from duelhall.engine.model.game import Game
from duelhall.formats.duel import Duel
from duelhall.server.games import rereading
from duelhall.text import compile_card
from tests.stored.lingering import samples, seen_after
from tests.table import Table

STORED = {version: samples(f"bindings-{version}") for version in (1, 2)}


@pytest.mark.parametrize(("version", "text"), [(it, text) for it, (_, found) in STORED.items() for text in found])
def test_it_still_means_the_same_cards(version, text):
    cards, found = STORED[version]
    restored = rereading.load(found[text]["position"], cards, compile_card, None)
    assert (found[text]["position"]["version"], restored.lost) == (version, [])
    for proof in found[text]["proofs"]:
        seen = seen_after(Table(Game(Duel(), restored.state.copy())), proof["moves"])
        assert proof["showed"].items() <= seen.items()
