from dataclasses import replace

from duelhall.builder.searching import CardFilter, Index
from duelhall.cards import builtin
from duelhall.formats.solitaire.settings import Settings

FISSURE = next(card for card in builtin.pool() if card.name == "Fissure")
RIDDLE = replace(FISSURE, passcode=1, name="A Riddle", text="Whistle into a fissure until it answers.")


def found(**wanted):
    return Index([RIDDLE, FISSURE]).search(CardFilter(**wanted), Settings())[0]


def test_a_name_comes_before_a_mention():
    assert found(words="fissure") == [FISSURE, RIDDLE]


def test_automatic_only():
    assert found(automatic=True) == [FISSURE]


def test_a_card_without_a_stat_is_in_no_range_of_it():
    assert found(most_atk=5000) == []
