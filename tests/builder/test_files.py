import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duelhall.builder.files import read_sheet, write_sheet
from duelhall.builder.links import as_fragment, read_link, write_link
from duelhall.builder.sheet import Sheet, SheetLine, lines_of
from duelhall.cards import builtin
from duelhall.cards.catalog import Catalog
from duelhall.cards.lists import read_horde
from duelhall.errors import DuelhallError
from tests.shared import needs_shared

OX = SheetLine(5053103, "Battle Ox", 3)
SHEET = Sheet(
    "horde",
    "Côte d’Ogres #2",
    lines_of(builtin.hordes()[0].deck.main),
    {"deck_out": "recycle", "recycle_limit": 7, "waived_costs": "Exiled Force|Ventdra, the Empowered Warrior"},
)
VERSION_1_FILE = "#duelhall horde 1\n#name Oxen\n#set shields=2\n3x Battle Ox (05053103)\n"
VERSION_1_LINK = "duelhall:horde/1/eNqLVvKvSM1T0qlWKs7ITM1JKVayMqrViY6N5Vov5cvAzAAAqkgJXg"


def read(data, use="horde"):
    return read_sheet(data, Catalog.open(), use)


@pytest.mark.parametrize(
    "write",
    [
        write_sheet,
        lambda sheet: write_sheet(sheet).replace("\n", "\r\n").encode("utf-16"),
        write_link,
        lambda sheet: f"http://192.0.2.1:8000/{as_fragment(write_link(sheet))}",
        lambda sheet: "Try this: {}\n> {} and tell me".format(*(lambda it: (it[:90], it[90:]))(write_link(sheet))),
    ],
)
def test_a_horde_comes_back_with_its_name_and_settings(write):
    reading = read(write(SHEET))
    assert (reading.sheet, reading.problems) == (SHEET, [])


@pytest.mark.parametrize("text", [VERSION_1_FILE, VERSION_1_LINK])
def test_version_1_stays_readable(text):
    assert read(text).sheet == Sheet("horde", "Oxen", [OX], {"shields": 2})


def test_a_horde_file_is_a_plain_list_too():
    assert len(read_horde(write_sheet(SHEET), Catalog.open()).deck.main) == SHEET.size


@pytest.mark.parametrize("write", [write_sheet, write_link])
def test_unknown_cards_are_kept(write):
    sheet = Sheet("horde", "Mine", [OX, SheetLine(11110000, "", 2), SheetLine(0, "Zzyzx the Unprinted", 4)])
    reading = read(write(sheet))
    assert reading.sheet == sheet and reading.needs_store


def test_a_deck_keeps_its_side_deck_and_a_cube_one_of_each():
    deck = Sheet("deck", "", [OX, SheetLine(5053103, "Battle Ox", 1, side=True)])
    assert read(write_sheet(deck), "deck").sheet == deck
    cube = read(write_sheet(deck), "cube")
    assert cube.sheet.size == 1 and "3 more were left out" in cube.problems[0].message


@needs_shared
def test_every_real_name_survives_a_file(corpus):
    cards = [card for card in corpus.all() if not card.name.replace(" ", "").isalpha()]
    for start in range(0, len(cards), 5000):
        sheet = Sheet("horde", "All", lines_of(cards[start : start + 5000]))
        reading = read_sheet(write_sheet(sheet), corpus, "horde")
        assert (reading.sheet, reading.problems) == (sheet, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (VERSION_1_FILE.replace("horde 1", "horde 2"), "Line 1: This Horde was made by a newer Duelhall"),
        (VERSION_1_FILE.replace("horde 1", "horde one"), "Line 1: A Horde file's version is a number"),
        (VERSION_1_FILE.replace("shields=2", "shields=11"), "Line 3: `shields` cannot be '11'"),
        (VERSION_1_FILE.replace("shields=2", "sheilds=1"), "Line 3: There is no setting called 'sheilds'"),
        (VERSION_1_FILE.replace("shields=2", "shields 2"), "Line 3: A setting is written KEY=VALUE"),
        ("#duelhall horde 1\n#name Nobody\n", "This Horde is empty"),
        (VERSION_1_LINK[:-9], "cut off or damaged"),
        (VERSION_1_LINK.replace("/1/", "/3/"), "newer Duelhall"),
        ("", "it is empty"),
    ],
)
def test_a_bad_file_or_link_names_its_fault(text, cause):
    with pytest.raises(DuelhallError, match=cause):
        read(text)


@settings(max_examples=60, deadline=None)
@given(st.integers(17, len(VERSION_1_LINK) - 1), st.sampled_from("AQgw0-_"))
def test_a_mistyped_link_is_never_read_as_another_horde(place, letter):
    try:
        sheet = read_link(VERSION_1_LINK[:place] + letter + VERSION_1_LINK[place + 1 :])
    except DuelhallError as error:
        assert "damaged" in str(error)
    else:
        assert sheet == read_link(VERSION_1_LINK)


def test_settings_survive_a_word_processor_and_a_spreadsheet():
    saved = (
        "• #DUELHALL HORDE 1;;\n#set shields=2 # Sam’s #1;;\n#set waived_costs=Harpie’s\u00a0Brother;;\n3 Battle Ox;;"
    )
    sheet = read_sheet(saved, Catalog.open(), "horde").sheet
    assert (sheet.settings, sheet.size) == ({"shields": 2, "waived_costs": "Harpie's Brother"}, 3)
