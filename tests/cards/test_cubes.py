import pytest

from duelhall.cards.catalog import Catalog
from duelhall.cards.lists import read_cube
from duelhall.cards.shelf import Shelf
from duelhall.errors import DuelhallError
from tests.shared import SHARED, needs_shared

LIST = "3 Moss Knight\nGale Colossus\nNo Such Card\nSide Deck:\nReed Piper\nMoss Knight\n"


def names(cards):
    return [card.name for card in cards]


def test_a_cube_has_one_of_each_card_and_says_what_was_left_out(catalog):
    cube = read_cube(LIST, catalog, "Mine")
    assert (cube.name, names(cube.cards)) == ("Mine", ["Moss Knight", "Reed Piper"])
    assert (names(cube.repeats), names(cube.extra_deck_monsters)) == (["Moss Knight"] * 3, ["Gale Colossus"])
    assert cube.left_out == "Left out: 1 Extra Deck monster, 3 repeats, 1 unknown card."
    assert [(problem.kind, problem.line) for problem in cube.problems] == [("unknown", 3)]


def test_extra_deck_monsters_stay_when_asked_for(catalog):
    cube = read_cube("Gale Colossus\nKumo", catalog, extra_deck=True)
    assert (names(cube.cards), cube.left_out) == (["Gale Colossus", "Kumo"], "")


@pytest.mark.parametrize(
    "data",
    [
        b'\xef\xbb\xbf11110000,"Moss Knight",Normal Monster,1\r22220000,"Orla, the Tide Warden",Effect Monster,1',
        b'11110000,"Moss Knight",Normal Monster,1,Rare\n22220000,"Orla, the Tide Warden",Effect Monster,1,Common',
        b'ID,Name,Score\n11110000,Moss Knight,70\n22220000,"Orla, the Tide Warden",50',
        "Name;Count\r\nMoss Knight;1\r\nOrla, the Tide Warden;1".encode("utf-16"),
        b"11110000\n22220000",
        b'#N/A,"Moss Knight",Normal Monster,1\n22220000,"Orla, the Tide Warden",Effect Monster,1',
    ],
)
def test_the_forms_that_cubes_come_in(catalog, data):
    cube = read_cube(data, catalog)
    assert (names(cube.cards), cube.left_out, cube.problems) == (["Moss Knight", "Orla, the Tide Warden"], "", [])


def test_what_is_no_list_is_refused(catalog):
    with pytest.raises(DuelhallError, match="not a cube: it is empty"):
        read_cube(" ", catalog)


def test_with_no_store_the_download_is_offered():
    cube = read_cube("11110000\n22220000", Catalog.open())
    assert (cube.needs_store, cube.cards, cube.unknown) == (True, (), 2)


def test_a_saved_cube_serves_drafts_with_and_without_the_extra_deck(catalog):
    cube_id = Shelf().save_cube("Mine", LIST, catalog)
    assert [(saved.id, saved.use, saved.main) for saved in Shelf().list()] == [(cube_id, "cube", 3)]
    for extra_deck in (False, True):
        loaded = Shelf().load_cube(cube_id, catalog, extra_deck=extra_deck)
        assert loaded == read_cube(LIST, catalog, "Mine", extra_deck=extra_deck)


@needs_shared
@pytest.mark.parametrize(
    ("file", "cards", "extra", "repeats"),
    [
        ("collection-not-a-cube.csv", 585, 18, 927),
        ("goat-cube-ygoprodeck.csv", 600, 0, 0),
        ("home-cube-v1.ydk", 90, 0, 10),
        ("home-cube-v2.ydk", 95, 0, 5),
        ("magnum-opus-ygoprodeck.csv", 2890, 170, 0),
        ("old-school-bare-passcodes.ydk", 180, 0, 182),
        ("the-library-with-header.csv", 760, 260, 0),
    ],
)
def test_every_sample_cube_loads(corpus, file, cards, extra, repeats):
    cube = read_cube((SHARED / "samples/cubes" / file).read_bytes(), corpus)
    assert (len(cube.cards), len(cube.extra_deck_monsters), len(cube.repeats)) == (cards, extra, repeats)
    assert cube.problems == []
