import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from duelhall.cards import builtin
from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.importing import import_file
from duelhall.errors import DuelhallError
from tests.cards.invented import CARDS, write_json, yugi
from tests.shared import needs_shared


def test_with_no_store_it_is_empty_and_creates_nothing(tmp_path):
    catalog = Catalog.open(tmp_path / "nowhere")
    assert (catalog.stored, catalog.by_passcode(1), catalog.by_name("x"), list(catalog.all())) == (0, None, None, [])
    assert not (tmp_path / "nowhere").exists()


def test_the_store_wins_over_the_built_in_pool(catalog, monkeypatch):
    shadowed, own = Card(11110000, "Moss Knight", frozenset({"spell"})), Card(5, "Pebble", frozenset({"spell"}))
    monkeypatch.setattr(builtin, "pool", lambda: (shadowed, own))
    both = Catalog.open()
    assert both.by_passcode(11110000).is_monster and both.by_name("moss knight").is_monster
    assert both.by_name("pebble") == both.by_passcode(5) == own
    assert len(list(both.all())) == len(CARDS) + 1 == both.stored + 1


@pytest.mark.parametrize("typed", ["TINKER’S GIFT – SPARK", " tinker's\u00a0gift - spark", "Tinkers Gift Spark"])
def test_names_are_forgiving(catalog, typed):
    assert catalog.by_name(typed).passcode == 3330000


def test_names_that_differ_only_in_punctuation_stay_apart(catalog):
    assert (catalog.by_name("kumo").name, catalog.by_name("ku–mo").name) == ("Kumo", "Ku-Mo")
    assert catalog.by_name("ku mo") is None
    assert set(catalog.nearest("ku mo")) == {"Kumo", "Ku-Mo"}


def test_search_wants_every_word(catalog):
    assert [card.name for card in catalog.search("piper REED", 5)] == ["Reed Piper", "Reed Piper 2"]
    assert len(catalog.search("e", 3)) == 3


def test_an_open_catalog_sees_an_import_from_every_thread(tmp_path):
    catalog = Catalog.open()
    for number in (1, 2):
        assert catalog.by_passcode(number) is None
        import_file(write_json(tmp_path / "new.json", [yugi(number, f"Card {number}")]))
        with ThreadPoolExecutor(4) as threads:
            assert {card.name for card in threads.map(catalog.by_passcode, [number] * 40)} == {f"Card {number}"}
        assert len(catalog.search("card", 9)) == number


def test_a_newer_store_is_neither_read_nor_overwritten(catalog, home, tmp_path):
    with closing(sqlite3.connect(home / "cards.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(DuelhallError, match="newer Duelhall"):
        catalog.by_name("Moss Knight")
    with pytest.raises(DuelhallError, match="newer Duelhall"):
        import_file(tmp_path / "invented.json")


def test_a_damaged_store_is_named_and_the_next_import_sets_it_aside(home, tmp_path):
    (home / "cards.sqlite").write_bytes(b"scribble" * 100)
    with pytest.raises(DuelhallError, match="is damaged"):
        Catalog.open().by_passcode(1)
    report = import_file(write_json(tmp_path / "cards.json", CARDS))
    assert "cards.sqlite.damaged" in report.notes[0]
    assert Catalog.open().stored == len(CARDS)


@needs_shared
def test_the_corpus(corpus):
    # Of 14,276 records, two are second printings and one is a card listed again with no passcode.
    assert corpus.stored == 14273
    assert corpus.by_name("Black Luster Soldier").kinds == {"monster", "ritual"}
    assert corpus.by_passcode(36996508) == corpus.by_name("Dark Magician") == corpus.by_passcode(46986414)
    assert corpus.by_name("Dark Magician").passcode == 46986414
    assert corpus.by_passcode(10000020).atk is None
    assert corpus.by_name("Assault Lion").is_monster
    assert corpus.by_name("Decode Talker").arrows == {"top", "bottom-left", "bottom-right"}
