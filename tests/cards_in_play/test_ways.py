"""Finding a way to pay, or to do a first step, that leaves the rest of an effect possible."""

from itertools import combinations
from random import Random

import pytest

from duelhall.engine.operations import targeting
from duelhall.engine.operations.verbs import ways
from tests.table import Side, duel, monster, spell

TITAN = monster("Titan", level=12, attribute="EARTH")
BY_TOTAL = (
    "Banish 2 or more monsters from your GY; Special Summon 1 monster from your GY whose Level equals the total "
    "Levels of the banished monsters."
)


def shades(*levels, **facts):
    return [monster(f"Shade {number}", 100 * number, level=level, **facts) for number, level in enumerate(levels)]


def can(text, mine, their_monsters=()):
    card = spell("Rite", text)
    return duel(Side(hand=[card], **mine), Side(monsters=their_monsters)).can("activate", card)


@pytest.fixture
def tries(monkeypatch):
    made, has_work = [], targeting.has_work
    monkeypatch.setattr(targeting, "has_work", lambda *args: made.append(1) or has_work(*args))
    return made


@pytest.mark.parametrize(
    ("text", "most"),
    [
        (
            "Banish any number of monsters from your GY; draw that many cards, then destroy 1 Spell your "
            "opponent controls.",
            60,
        ),
        ("Banish 9 monsters from your GY; destroy 1 Spell your opponent controls.", 2),
        ("Banish 5 monsters with different names from your GY; destroy 1 Spell your opponent controls.", 2),
        (
            "Banish any number of monsters from your GY; destroy 1 monster your opponent controls whose Level equals "
            "the total Levels of the banished monsters.",
            2 * 45,
        ),
        (
            "Banish 6 monsters from your GY; add 1 monster with the same Attribute as the banished monsters from "
            "your Deck to your hand.",
            2 * 3,
        ),
    ],
)
def test_one_way_is_tried_for_each_that_the_effect_can_tell_apart(tries, text, most):
    grave = [
        monster(f"Shade {number}", 100 * number, level=5 + 5 * (number % 2), attribute=("FIRE", "WIND")[number % 2])
        for number in range(30)
    ]
    assert not can(text, {"grave": grave, "deck": [monster("Drop", attribute="WATER")]}, [TITAN])
    assert 0 < len(tries) <= 1 + most


def test_what_a_phrase_asks_of_the_cost_does_not_matter_if_nothing_else_about_it_fits(tries):
    text = (
        "Banish any number of monsters from your GY; destroy 1 monster your opponent controls with ATK less than or "
        "equal to the total ATK of the banished monsters."
    )
    assert not can(text, {"grave": shades(*[1] * 40)})
    assert len(tries) == 3


def test_it_agrees_with_trying_every_way():
    random, verdicts = Random(0), set()
    for _ in range(60):
        levels = random.choices(range(2, 13), k=random.randint(3, 6))
        by_hand = any(
            sum(group) == level
            for at, level in enumerate(levels)
            for size in range(2, len(levels))
            for group in combinations(levels[:at] + levels[at + 1 :], size)
        )
        assert can(BY_TOTAL, {"grave": shades(*levels)}) == by_hand, levels
        verdicts.add(by_hand)
    assert verdicts == {True, False}


def test_the_cards_that_the_effect_needs_are_spared_wherever_they_lie():
    text = "Banish 12 monsters from your GY; Special Summon 2 Level 3 monsters from your GY."
    crowd, pair = shades(*[1] * 12), [monster(name, level=3) for name in ("Left", "Right")]
    for grave in ([*pair, *crowd], [*crowd, *pair], [*crowd[:5], pair[0], *crowd[5:], pair[1]]):
        assert can(text, {"grave": grave})
        assert not can(text, {"grave": [it for it in grave if it is not crowd[0]]})


def test_two_parts_of_a_cost_do_not_take_one_card():
    text = "Banish 1 monster and 1 FIRE monster from your GY; draw 1 card."
    ember, drop = monster("Ember", attribute="FIRE"), monster("Drop", attribute="WATER")
    assert can(text, {"grave": [ember, drop]})
    assert not can(text, {"grave": [ember]})


def test_after_a_useless_pick_every_card_that_could_help_is_offered():
    rite, grave = spell("Rite", BY_TOTAL), shades(2, 2, 3, 11, 5)
    table = duel(Side(hand=[rite], grave=grave)).activate(rite).pick(grave[0], grave[1])
    assert {name for _, name in table.offered()} == {"Shade 0", "Shade 1", "Shade 2"}
    assert table.pick(grave[1]).wait().pick("attack").place(grave[4]) == "monsters"
    assert [table.place(it) for it in grave[:3]] == ["grave", "banished", "banished"]


def test_what_is_too_much_work_to_rule_out_is_allowed(monkeypatch):
    assert not can(BY_TOTAL, {"grave": shades(5, 6, 7, 8)})
    monkeypatch.setattr(ways, "MOST_EFFORT", 10)
    assert can(BY_TOTAL, {"grave": shades(5, 6, 7, 8)})
