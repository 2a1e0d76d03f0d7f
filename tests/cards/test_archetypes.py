"""A card's archetypes, from its name, its notes and each source, and in play."""

import json
import shutil
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from duelhall.builder.searching import CardFilter, Index
from duelhall.cards.builtin.cards import pool
from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.download import update
from duelhall.cards.importing import import_file
from duelhall.cards.sources.yaml_yugi import read_cards, read_record
from duelhall.formats.solitaire.settings import Settings
from tests.cards.invented import prodeck, write_cdb, write_json, yugi
from tests.shared import SHARED, needs_shared
from tests.table import FILLER, Side, duel, monster, spell

NOTED = 'A tale.\n(This card is always treated as a "Deep Moss", "Reed", and "Tide" card.)'
CALL = spell("Call", 'Add 1 "Moss" monster from your Deck to your hand.')
CODED = (
    {"id": 10, "name": "Moss Knight", "setcode": 0x12, "desc": 'Loves "Moss" cards, and a "Knight".'},
    {"id": 20, "name": "Ironmoss", "setcode": 0x1012 << 16 | 0x12},
    {"id": 30, "name": "Mossad", "setcode": 0},
    {"id": 40, "name": "Homemoss", "setcode": 0, "ot": 0x20},
)


def members(archetype):
    return {card.name for card in Catalog.open().all() if card.is_of(archetype)}


@pytest.mark.parametrize(
    ("name", "series", "archetype", "listed", "unlisted"),
    [
        ("Moss Knight", [], "Moss", True, True),
        ("Hall of Mosses, and Toads", [], "Toad", True, True),
        ("Ironmoss", ["Moss (archetype)"], "Moss", True, True),
        ("Mossling", ["Mossling"], "Moss", True, True),
        ("Mossad", [], "Moss", False, True),
        ("Cosmoss", ["Cosmoss"], "Moss", False, True),
        ("Gardener", ["Moss"], "Moss", False, False),
        ("Toad RK4", [], "RK", True, True),
        ("Dark Toad", [], "RK", False, False),
        ("Elm-Knight", [], "Elm-", True, True),
    ],
)
def test_a_source_says_whether_letters_in_a_name_count(name, series, archetype, listed, unlisted):
    assert read_record(yugi(1, name, series=series)).card.is_of(archetype) == listed
    assert monster(name).is_of(archetype) == unlisted


def test_notes_overrule_the_name_and_outlast_the_text():
    noted = replace(monster("Skull", text=NOTED, kinds="normal"), text="")
    assert [it for it in ("Deep Moss", "Moss", "Reed", "Tide", "A tale") if not noted.is_of(it)] == ["A tale"]
    assert not monster("Moss Thief", text='(This card is not treated as a "Moss" card.)').is_of("Moss")


def test_set_codes_are_named_by_what_their_cards_quote(tmp_path):
    import_file(write_cdb(tmp_path / "a.cdb", *CODED))
    assert members("Moss") == {"Moss Knight", "Ironmoss", "Homemoss"}


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_sources_add_up_in_any_order(tmp_path, order):
    listed = [yugi(20, "Ironmoss"), yugi(50, "Seamoss", series=["Moss"]), yugi(60, "Cosmoss")]
    files = (
        write_cdb(tmp_path / "a.cdb", *CODED[:3]),
        write_json(tmp_path / "b.json", listed),
        write_json(tmp_path / "c.json", {"data": [prodeck(30, "Mossad"), prodeck(60, "Cosmoss")]}),
    )
    for index in order:
        import_file(files[index])
    assert members("Moss") == {"Moss Knight", "Ironmoss", "Seamoss"}


def test_a_download_keeps_the_set_codes(site, tmp_path):
    codes = write_cdb(tmp_path / "a.cdb", *CODED).read_bytes()
    site.replies = {"/yugi": json.dumps([yugi(20, "Ironmoss")]).encode(), "/ignis/BabelCDB/master/cards.cdb": codes}
    update()
    assert members("Moss") == {"Ironmoss"}


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_older_store_is_owed_its_archetypes(home, version):
    home.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).parents[1] / f"stored/version-{version}/cards.sqlite", home)
    assert set(Catalog.open().owed) == (set() if version == 3 else {"YAML Yugi", "Project Ignis"})
    assert members("Moss") >= ({"Ironmoss", "Skull"} if version == 3 else set())
    assert "Mossad" not in members("Moss")


def test_a_saved_card_keeps_them_and_an_older_one_has_its_notes():
    saved, card = TypeAdapter(Card), read_record(yugi(1, "Mossad", text=NOTED.replace("Deep Moss", "Elm"))).card
    assert saved.validate_json(saved.dump_json(card, exclude_defaults=True)) == card
    assert saved.validate_json(saved.dump_json(card, exclude={"archetypes"})).is_of("Reed")


def test_the_builder_finds_a_member_by_its_note():
    cards = [monster("Skull", text=NOTED, kinds="normal"), monster("Bard", text="Of moss.", kinds="normal")]
    assert Index([*cards, monster("Ironmoss")]).search(CardFilter("moss"), Settings())[0][1:] == cards[:1]


def test_an_effect_finds_the_members():
    stranger = read_record(yugi(1, "Mossad")).card
    deck = (monster("Ironmoss"), monster("Skull", text=NOTED, kinds="normal"), stranger, *FILLER)
    table = duel(Side(hand=(CALL,), deck=deck)).activate(CALL).wait()
    assert {name for _, name in table.offered()} == {"Ironmoss", "Skull"}


def test_another_name_brings_its_own_archetypes():
    mask = 'This card\'s name becomes "{}" while on the field.'
    masked = (monster("Moss Spy", text=mask.format("Toad")), monster("Toad Spy", text=mask.format("Ironmoss")))
    cull = spell("Cull", 'Destroy all "Moss" monsters on the field.')
    assert duel(Side(hand=(cull,)), Side(monsters=masked)).activate(cull).wait().names(1, "grave") == ["Toad Spy"]


def test_a_plural_names_the_card_unless_it_is_a_name_itself():
    text = 'Add 1 "Toads" from your Deck to your hand.'
    for name, found in (("Pond", True), ("Toads", False)):
        table = duel(Side(hand=(spell(name, text),), deck=(monster("Toad"),)))
        assert table.wait().can("activate", name) == found


@pytest.fixture(scope="module")
def real():
    return {card.name: card for card in read_cards(SHARED / "cards/cards.json.gz")}


@needs_shared
def test_the_built_in_cards_have_the_printed_ones_archetypes(real):
    assert [card.name for card in pool() if card.archetypes != real[card.name].archetypes] == []


@needs_shared
def test_a_name_that_is_another_s_plural_is_quoted_by_no_third_card(real):
    for name in (name for name in real if name.endswith("s") and name[:-1] in real):
        assert {card.name for card in real.values() if f'"{name}"' in card.text} <= {name}


@needs_shared
def test_giant_germ_finds_the_other_copies(real):
    germ, brute = real["Giant Germ"], monster("Brute", 2000)
    table = duel(Side(monsters=(brute,)), Side(monsters=(germ,), deck=(germ, germ))).attack(brute, germ).wait()
    while table.question.kind != "move":
        table.game.answer(range(table.question.most))
        table.wait()
    assert table.names(1, "monsters") == ["Giant Germ"] * 2


@needs_shared
@pytest.mark.parametrize(
    ("name", "place", "member"),
    [("Quick Launch", "deck", "Magnarokket Dragon"), ("Archfiend's Roar", "grave", "Summoned Skull")],
)
def test_a_member_whose_name_does_not_show_it(real, name, place, member):
    for card, expected in ((real[member], True), (real["Luster Dragon"], False)):
        assert duel(Side(spells=(real[name],), **{place: (card,)})).wait().can("activate", name) == expected
