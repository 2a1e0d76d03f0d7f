from collections import Counter
from statistics import fmean

import pytest

from duelhall.builder import fits
from duelhall.builder.checking import check_horde
from duelhall.builder.files import read_sheet
from duelhall.builder.generating import Dials, generate
from duelhall.cards import builtin
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.settings import Settings
from tests.shared import SHARED, needs_shared


def horde(**dials):
    return generate(Dials(**dials), builtin.pool(), Settings())


def test_the_dials_are_met_from_the_built_in_cards_alone():
    made = horde(size=120, attributes=["DARK", "EARTH"], lowest_level=3, highest_level=5, effects=20, spells=10)
    report = check_horde(made.cards, Settings())
    assert (report.size, made.notes, report.poor_fits, report.warnings) == (120, [], [], [])
    assert (report.charts.effect_monsters, report.charts.spells + report.charts.traps) == (24, 12)
    monsters = [card for card in made.cards if card.is_monster]
    assert {card.attribute for card in monsters} == {"DARK", "EARTH"}
    assert {card.size for card in monsters} <= {3, 4, 5}
    assert max(Counter(made.cards).values()) <= 3


@pytest.mark.parametrize("strength", [900, 1300, 1800])
def test_the_strength_is_a_typical_monsters_higher_stat(strength):
    cards = horde(strength=strength).cards
    assert fmean(max(card.atk, card.defense or 0) for card in cards) == pytest.approx(strength, abs=170)


def test_one_seed_gives_one_horde_in_whatever_order_the_cards_come():
    assert horde(seed="a").cards == generate(Dials(seed="a"), builtin.pool()[::-1], Settings()).cards
    assert horde(seed="a").cards != horde(seed="b").cards


def test_dials_that_cannot_be_met_are_reported():
    made = horde(size=1000, attributes=["FIRE"], strength=4000, effects=50)
    assert len(made.cards) == 1000
    notes = " ".join(made.notes)
    assert "of the 500 asked for" in notes and "more than 3 copies" in notes and "not 4000" in notes


@pytest.mark.parametrize(
    ("dials", "cause"),
    [
        ({"size": 0}, "size can be from 1 to 1,000"),
        ({"lowest_level": 5, "highest_level": 2}, "highest Level can be from 5"),
        ({"effects": 80, "spells": 30}, "Spells and Traps can be from 0 to 20"),
        ({"attributes": ["DIVINE"]}, "No monster among the known cards"),
    ],
)
def test_impossible_dials_are_refused(dials, cause):
    with pytest.raises(DuelhallError, match=cause):
        horde(**dials)


def test_a_small_collection_gives_what_it_has_and_says_so():
    ox, lady = (next(it for it in builtin.pool() if it.name == name) for name in ("Battle Ox", "Harpie Lady"))
    made = generate(Dials(), builtin.pool(), Settings(), {ox: 7, lady: 1})
    assert Counter(made.cards) == {ox: 7, lady: 1}
    assert "Only 8 cards in the collection fit the dials, of the 100 asked for." in made.notes


@needs_shared
def test_a_real_collection_is_never_asked_for_more_copies_than_it_has(corpus):
    sheet = read_sheet((SHARED / "samples/cubes/collection-not-a-cube.csv").read_bytes(), corpus, "collection").sheet
    owned = Counter(sheet.deck(corpus).main)
    assert owned[corpus.by_name("4-Starred Ladybug of Doom")] == 2  # On two rows.
    made = generate(Dials(size=150, effects=10), [], Settings(), owned)
    assert len(made.cards) == 150 and Counter(made.cards) <= owned


@needs_shared
def test_only_the_candidates_that_come_up_are_compiled(corpus, monkeypatch):
    compiled, compile_card = set(), fits.compile_card
    monkeypatch.setattr(fits, "compile_card", lambda card: compiled.add(card) or compile_card(card))
    assert len(generate(Dials(effects=20, spells=5), corpus.all(), Settings()).cards) == 100
    assert 100 < len(compiled) < 500
