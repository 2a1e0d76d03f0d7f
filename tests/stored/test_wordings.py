"""A saved game keeps its cards as they were worded then, so each such wording must go on playing by itself."""

import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from duelhall.cards.builtin import pool
from duelhall.effects.traits import Named
from duelhall.text import compile_card
from tests.table import monster, spell, trap

CUSTOM = Path(__file__).with_name("custom-wordings-1.txt").read_text(encoding="utf-8").splitlines()
"""Version 1 read each of these, on a monster, a Spell or a Continuous Trap."""


def test_the_built_in_cards_of_version_1_are_still_automatic():
    cards = {card.name: card for card in pool()}
    earlier = tomllib.loads(Path(__file__).with_name("wordings-1.toml").read_text(encoding="utf-8"))
    assert earlier
    assert [name for name, text in earlier.items() if not compile_card(replace(cards[name], text=text)).automatic] == []


@pytest.mark.parametrize("text", CUSTOM)
def test_a_custom_card_of_version_1_is_still_automatic(text):
    cards = (
        replace(it, origin="custom")
        for it in (monster("Zed", text=text), spell("Zed", text), trap("Zed", text, "continuous"))
    )
    assert any(compile_card(card).automatic for card in cards)


def test_a_former_wording_keeps_its_own_words_and_names():
    text = 'Add 1 "Fourth Wall" from your Deck to your hand, then draw until your hand has 7 cards.'
    [effect] = compile_card(replace(spell("Zed", text), origin="custom")).effects
    assert effect.text == text
    assert Named("Fourth Wall") in effect.walk()
