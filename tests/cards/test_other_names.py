"""A card is found by its name in another language, as a website spells it, and as it was before its release."""

import gzip
import json
import re

import pytest

from duelhall.cards.catalog import Catalog
from duelhall.cards.importing import import_file
from duelhall.cards.lists import read_deck, read_horde
from duelhall.cards.shelf import Shelf
from tests.cards.invented import prodeck, write_json, yugi
from tests.shared import SHARED, needs_shared

KNIGHT = {
    "en": "Moss Knight",
    "de": "Großer Möösritter",
    "fr": "Cœur de Mousse",
    "ja": "<ruby>苔<rt>モス</rt></ruby>の<ruby>騎士<rt>ナイト</rt></ruby>",
    "ko": "이끼 기사",
    "ko_rr": None,
}
SYMBOLS = [
    "Gear Ω",
    "Pop☆Moth",
    "Imp @Work",
    "Echo <P> Hare",
    "Salt & Ash",
    "Odds 5%",
    "Kite #1",
    "Unit-ØØ",
    "Señor Elk",
]


def with_names(passcode, **names):
    return yugi(passcode, "") | {"name": names}


def stock(tmp_path, *records):
    import_file(write_json(tmp_path / "cards.json", records))
    return Catalog.open()


@pytest.mark.parametrize(
    "typed",
    [
        "Großer Möösritter",
        "GROSSER MOEOESRITTER",
        "Grosser Moosritter",
        "Coeur de mousse",
        "苔の騎士",
        "モスのナイト",
        "이끼기사",
    ],
)
def test_a_name_in_another_language(tmp_path, typed):
    catalog = stock(tmp_path, with_names(10, **KNIGHT))
    reading = read_deck(f"3 {typed}".encode(), catalog)
    assert reading.deck == read_deck("3 Moss Knight", catalog).deck
    assert {problem.kind for problem in reading.problems} == {"warning"}
    assert [card.name for card in catalog.search(typed)] == ["Moss Knight"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Gear Omega", "Gear Ω"), ("Gear &Omega;", "Gear Ω"), ("Gear", "Gear Ω"), ("Gear ?", "Gear Ω"),
        ("Pop&#9734;Moth", "Pop☆Moth"), ("PopMoth", "Pop☆Moth"), ("Pop Star Moth", "Pop☆Moth"),
        ("Imp at Work", "Imp @Work"), ("Echo &lt;P&gt; Hare", "Echo <P> Hare"), ("Echo Hare", "Echo <P> Hare"),
        ("Salt &amp; Ash", "Salt & Ash"), ("Salt Ash", "Salt & Ash"), ("Odds 5 Percent", "Odds 5%"),
        ("Kite No. 1", "Kite #1"), ("Unit-00", "Unit-ØØ"), ("Se&ntilde;or Elk", "Señor Elk"), ("Seor Elk", "Señor Elk"),
    ],
)  # fmt: skip
def test_a_name_as_a_website_exports_it(tmp_path, typed, name):
    catalog = stock(tmp_path, *(yugi(100 * at, it) for at, it in enumerate(SYMBOLS, 1)))
    reading = read_horde(f"100x {typed}", catalog)
    assert ({card.name for card in reading.deck.main}, reading.problems) == ({name}, [])


def test_an_english_name_wins_and_a_shared_one_is_not_guessed(tmp_path):
    catalog = stock(
        tmp_path,
        with_names(10, en="Gift"),
        with_names(20, en="Venom", de="Gift", it="Veleno"),
        with_names(30, en="Bane", it="Veleno"),
    )
    reading = read_horde("100 Gift\n1 Veleno", catalog)
    assert {card.name for card in reading.deck.main} == {"Gift"}
    assert [(it.kind, set(it.nearest)) for it in reading.problems] == [("unknown", {"Venom", "Bane"})]


@pytest.mark.parametrize("first", [{}, {"fake_password": 100200300}])
@pytest.mark.parametrize("passcode", [4242, None])
def test_a_saved_deck_follows_a_card_that_is_renamed(tmp_path, first, passcode):
    catalog = stock(tmp_path, yugi(None, "Working Title", text="Draft.", yugipedia_page_id=77, **first))
    number = catalog.by_name("Working Title").passcode
    saved = [Shelf().save("Mine", text, catalog) for text in ("3 Working Title", f"3x {number}")]
    stock(tmp_path, yugi(passcode, "Final Name", text="Printed.", yugipedia_page_id=77))
    for deck in saved:
        assert [(it.name, it.text) for it in Shelf().load(deck, catalog).deck.main] == [("Final Name", "Printed.")] * 3
    assert catalog.stored == 1


def test_an_older_file_does_not_bring_the_draft_back(tmp_path):
    stock(tmp_path, yugi(4242, "Final Name", yugipedia_page_id=77.0))
    catalog = stock(tmp_path, yugi(None, "Working Title", yugipedia_page_id="77"))
    assert [card.name for card in catalog.all()] == ["Final Name"]


def test_a_draft_that_was_stored_without_its_page_follows_ygoprodeck(tmp_path):
    stock(tmp_path, yugi(None, "Working Title"))
    released = prodeck(
        4242, "Final Name", misc_info=[{"beta_name": "Working Title", "beta_id": 100200300, "konami_id": 9}]
    )
    catalog = stock(tmp_path, yugi(4242, "Final Name", yugipedia_page_id=77), released)
    assert catalog.by_name("Working Title") == catalog.by_passcode(100200300) == catalog.by_passcode(4242)
    assert (catalog.stored, catalog.by_passcode(4242).konami_id) == (1, 9)


def test_a_reused_prerelease_number_joins_no_two_cards(tmp_path):
    cards = [yugi(4242, "Old", yugipedia_page_id=1), yugi(None, "New", fake_password=100200300, yugipedia_page_id=2)]
    catalog = stock(tmp_path, *cards, [100200300, 4242])
    assert (catalog.stored, catalog.by_passcode(100200300).name) == (2, "New")


@needs_shared
@pytest.mark.parametrize(
    ("language", "code_page"),
    [("de", "cp1252"), ("fr", "cp1252"), ("ja", "cp932"), ("ko", "cp949"), ("zh-CN", "gbk"), ("zh-TW", "cp950")],
)
def test_real_names_as_windows_saves_them(corpus, records, language, code_page):
    named = {re.sub("<rt>.*?</rt>|</?ruby>", "", it["name"].get(language) or "☃"): it["name"]["en"] for it in records}
    named = {
        name: english for name, english in named.items() if name.encode(code_page, "ignore").decode(code_page) == name
    }
    for encoding in (code_page, "utf-8"):
        horde = read_horde("\r\n".join(f"3 {name}" for name in named).encode(encoding), corpus)
        assert ([card.name for card in horde.deck.main[::3]], horde.problems) == (list(named.values()), [])


@pytest.fixture(scope="module")
def records():
    return json.loads(gzip.decompress((SHARED / "cards/cards.json.gz").read_bytes()))[::300]
