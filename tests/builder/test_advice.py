from dataclasses import replace

import pytest

from duelhall.builder.advice import advise, warnings_before_a_game
from duelhall.cards import builtin
from duelhall.cards.deck import Deck
from duelhall.formats.solitaire.settings import Settings
from tests.shared import needs_shared

CARDS = {card.name: card for card in builtin.pool()}
OXEN = (CARDS["Battle Ox"],) * 100


def advice(*cards, horde=()):
    return advise(Deck("Mine", (*cards, *OXEN[:10])), (*OXEN, *horde), Settings())


def topics(*cards, horde=()):
    return [(it.verdict, it.topic) for it in advice(*cards, horde=horde)]


@needs_shared
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Mystical Space Typhoon", [("useless", "removal")]),
        ("Trap Hole", [("useless", "summons")]),
        ("Ookazi", [("useless", "burn")]),
        ("Spirit Reaper", [("useless", "hand"), ("unfair", "lock")]),
        ("Gravity Bind", [("unfair", "lock")]),
        ("Fortress Warrior", [("fair", "defence")]),
        ("Scrap-Iron Scarecrow", [("fair", "defence")]),
        ("Magic Jammer", [("useless", "negation")]),
        ("Bottomless Trap Hole", []),
        ("Torrential Tribute", []),
        ("Mirror Force", []),
    ],
)
def test_the_cards_that_the_rules_name_whatever_they_are_called(corpus, name, expected):
    assert topics(replace(corpus.by_name(name), name="Anything", passcode=1, origin="custom")) == expected


def test_removal_and_negation_are_useless_only_against_a_horde_with_no_spells():
    cards = CARDS["Mystical Space Typhoon"], CARDS["Magic Jammer"]
    assert topics(*cards) == [("useless", "removal"), ("useless", "negation")]
    assert topics(*cards, horde=[CARDS["Fissure"]]) == []


def test_trap_hole_has_a_use_against_a_horde_that_flip_summons():
    assert topics(CARDS["Trap Hole"], horde=[CARDS["Man-Eater Bug"]]) == []


def test_a_card_that_does_something_else_too_is_named_apart():
    [burn] = advice(CARDS["Just Desserts"], CARDS["Magic Cylinder"], CARDS["Des Koala"])
    assert burn.message == "Burn is useless: the Horde has no LP. Just Desserts. In part: Magic Cylinder, Des Koala."


def test_a_lock_is_weighed_against_the_hordes_removal():
    wall = replace(CARDS["Fortress Warrior"], text="Cannot be destroyed by battle.")
    assert "has no answer" in advice(wall)[0].point
    assert "only 2 cards" in advice(wall, horde=[CARDS["Fissure"]] * 2)[0].point


def test_build_for_battle():
    deck = Deck("Spells", (CARDS["Fissure"],) * 39 + (CARDS["Baby Dragon"],))
    few, weak = advise(deck, OXEN, Settings())
    assert "has 1 monster" in few.point and "In 100% of games" in weak.point


def test_before_a_game_only_what_matters_is_said():
    deck = Deck("Mine", (CARDS["Fortress Warrior"], CARDS["Des Koala"], *OXEN[:10]))
    assert warnings_before_a_game(deck, OXEN, Settings()) == []
    said = warnings_before_a_game(replace(deck, main=(*deck.main, CARDS["Trap Hole"])), OXEN[:3], Settings())
    assert "too few for its 5 Shields" in said[0] and said[1].endswith("Trap Hole.")
