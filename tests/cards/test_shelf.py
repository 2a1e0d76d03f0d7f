import json
from base64 import urlsafe_b64encode

import pytest

from duelhall.cards.catalog import Catalog
from duelhall.cards.importing import import_file
from duelhall.cards.shelf import Saved, Shelf
from duelhall.errors import DuelhallError
from tests.cards.invented import CARDS, write_json, yugi

LIST = "3 Moss Knight\n1 Gale Colossus\n1 Tinker’s Gift - Spark".encode("cp1252")
VERSION_1 = """{"version": 1, "name": "Old", "use": "deck", "original": "MSBLdW1v",
"cards": {"main": [[12340000, "Kumo"]], "extra": [], "side": []}}"""


def test_save_list_load_delete(catalog, home):
    deck_id = Shelf(home).save("../Mine", LIST)
    assert Shelf(home).save("../Mine", LIST) == deck_id
    assert Shelf(home).list() == [Saved(deck_id, "../Mine", "deck", 4, 1, 0, cover=11110000)]
    assert Shelf(home).load(deck_id, catalog).deck.extra[0].name == "Gale Colossus"
    Shelf(home).delete(deck_id)
    assert Shelf(home).list() == []
    Shelf(home).erase(deck_id)
    assert not list((home / "decks").rglob("*.*"))


def test_a_horde_stays_one_pile(catalog, home):
    assert len(Shelf(home).load(Shelf(home).save("Mob", LIST, horde=True), catalog).deck.main) == 5


def test_unknown_cards_are_found_once_the_store_is_filled(home, tmp_path):
    shelf, catalog = Shelf(home), Catalog.open()
    deck_id = shelf.save("Mine", LIST)
    assert shelf.load(deck_id, catalog).needs_store
    import_file(write_json(tmp_path / "cards.json", CARDS))
    assert len(shelf.load(deck_id, catalog).deck.main) == 4


def test_a_renamed_card_stays_in_the_deck(catalog, home, tmp_path):
    deck_id = Shelf(home).save("Mine", LIST)
    import_file(write_json(tmp_path / "cards.json", [yugi(11110000, "Lichen Paladin")]))
    reading = Shelf(home).load(deck_id, catalog)
    assert [card.name for card in reading.deck.main[:3]] == ["Lichen Paladin"] * 3
    assert {problem.kind for problem in reading.problems} == {"warning"}


@pytest.mark.parametrize(("use", "sizes"), [("deck", (2, 0, 1)), ("horde", (3, 0, 0))])
def test_an_mdpro3_file_that_the_first_release_saved_loses_its_cover_cards(catalog, home, use, sizes):
    ydk = b"#main\n11110000\n11110000\n#extra\n!side\n11110000\n#pickup\n11110000#\n11110000#\n#case\n1080001#"
    knight = [[11110000, "Moss Knight"]]
    cards = {"main": knight * 2, "extra": [], "side": knight * 3} if use == "deck" else {"main": knight * 5}
    stored = {"version": 1, "name": "Old", "use": use, "original": urlsafe_b64encode(ydk).decode(), "cards": cards}
    (home / "decks").mkdir()
    (home / "decks/old.json").write_text(json.dumps(stored))
    [saved], deck = Shelf(home).list(), Shelf(home).load("old", catalog).deck
    assert (saved.main, saved.extra, saved.side) == (len(deck.main), len(deck.extra), len(deck.side)) == sizes


def test_damaged_and_newer_files_are_named_and_the_others_open(catalog, home):
    (home / "decks").mkdir()
    for name, text in {"a": VERSION_1[:30], "b": '{"version": 2}', "c": VERSION_1}.items():
        (home / f"decks/{name}.json").write_text(text)
    damaged, newer, old = Shelf(home).list()
    assert "is damaged" in damaged.fault and "newer Duelhall" in newer.fault and old.fault is None
    assert Shelf(home).load("c", catalog).deck.main[0].name == "Kumo"


@pytest.mark.parametrize("deck_id", ["absent", "../kept", ""])
def test_an_id_reaches_only_a_saved_deck(catalog, home, deck_id):
    Shelf(home).save("Mine", LIST)
    (home / "kept.json").write_text(VERSION_1)
    for action in (Shelf(home).delete, lambda deck_id: Shelf(home).load(deck_id, catalog)):
        with pytest.raises(DuelhallError, match="no such saved deck"):
            action(deck_id)


def test_what_is_no_deck_is_not_saved(catalog, home):
    with pytest.raises(DuelhallError, match="not a deck"):
        Shelf(home).save("Mine", "Hello there")
    assert Shelf(home).list() == []
