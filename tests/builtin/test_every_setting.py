"""Bots play every value of every setting to the end, against a Horde that gives each setting something to do."""

from itertools import cycle

import pytest

from duelhall.cards import builtin
from duelhall.cards.deck import Deck
from duelhall.cards.lists import read_deck
from duelhall.formats.solitaire.settings import DESCRIPTIONS, Settings
from duelhall.lab.solitaire import Match, play
from tests.shared import SHARED, needs_shared

CARDS = {card.name: card for card in builtin.pool()}
HORDES = {entry.id: entry.deck.main for entry in builtin.hordes()}
# Thin, so that its Deck runs out.
HORDE = Deck(
    "Sampler",
    (*HORDES["ambush"][::5], *HORDES["coven"][::8], *[CARDS["Number 39: Utopia"], CARDS["Exiled Force"]] * 3),
)
NEEDS = {"recycle_limit": {"deck_out": "recycle"}, "xyz_when": {"xyz_materials": "deck"}}
VALUES = [(it.key, choice.value) for it in DESCRIPTIONS for choice in it.choices] + [("waived_costs", "Exiled Force")]


def play_each_value(decks):
    for (key, value), deck in zip(VALUES, cycle(decks)):
        result = play(Match(deck, HORDE, Settings.parse({key: value} | NEEDS.get(key, {}))), f"{key}={value}")
        assert result.end in ("win", "loss"), (deck.name, result)


def test_with_a_built_in_deck():
    play_each_value([builtin.decks()[1].deck])


@needs_shared
def test_with_real_decks(corpus):
    files = sorted((SHARED / "samples/decks").glob("*/*.ydk"))[::12]
    play_each_value([read_deck(path.read_bytes(), corpus, path.stem).deck for path in files])


@pytest.mark.parametrize("entry", builtin.hordes(), ids=lambda entry: entry.id)
def test_each_built_in_horde_is_played_to_the_end_under_its_own_settings(entry):
    match = Match(builtin.decks()[1].deck, entry.deck, Settings.parse(entry.settings))
    assert play(match, "1").end in ("win", "loss")
