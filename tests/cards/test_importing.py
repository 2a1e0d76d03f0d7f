import gzip
import json
from dataclasses import replace
from itertools import permutations

import pytest

from duelhall.cards import importing
from duelhall.cards.archetypes import BY_NAME_ALONE
from duelhall.cards.catalog import Catalog
from duelhall.cards.importing import import_file
from duelhall.cards.sources.yaml_yugi import read_cards
from duelhall.errors import DuelhallError
from tests.cards.invented import CARDS, prodeck, write_cdb, write_json, yugi
from tests.shared import SHARED, needs_shared


def imported(path):
    folder = path.with_suffix(".home")
    import_file(path, folder)
    return list(Catalog.open(folder).all())


def test_every_source_gives_the_same_cards(tmp_path):
    joined = "[ Pendulum Effect ]\r\nSwings.\r\n--------\r\n[ Monster Effect ]\r\nStands."
    arrows = {"level": None, "def": None, "link_arrows": ["⬆", "↙"]}
    from_yugi = [
        yugi(
            100, "Swing", "Dragon / Pendulum / Effect", "Stands.", pendulum_scale=3, pendulum_effect={"en": "Swings."}
        ),
        yugi(200, "Web", "Cyberse  / Link / Effect", "2 monsters\nPoints.", atk="?", **arrows),
        yugi(300, "Plain", "Normal Spell"),
        yugi(400, "Rite", "Ritual Spell"),
        yugi(500, "Twins", "Warrior / Fusion", "2 monsters"),
        yugi(600, "Bell & Book", "Warrior / Tuner / Effect", "Rings."),
    ]
    markers = {"level": 0, "def": None, "linkval": 2, "linkmarkers": ["Top", "Bottom-Left"]}
    from_prodeck = [
        prodeck(100, "Swing", "Pendulum Effect Monster", joined, race="Dragon", scale=3),
        prodeck(200, "Web", "Link Monster", "2 monsters / Points.", race="Cyberse", atk=-1, **markers),
        prodeck(300, "Plain", "Spell Card", race="Normal"),
        prodeck(400, "Rite", "Spell Card", race="Ritual"),
        prodeck(500, "Twins", "Fusion Monster", "2 monsters"),
        prodeck(600, "Bell &amp; Book", "Tuner Monster", "Rings."),
        prodeck(700, "A Skill", "Skill Card"),
    ]
    link = {"type": 0x4000021, "race": 0x1000000, "atk": -2, "def": 129, "level": 2}
    cdb = write_cdb(
        tmp_path / "c.cdb",
        {"id": 100, "name": "Swing", "desc": joined, "type": 0x1000021, "race": 0x2000, "level": 0x03030004},
        {"id": 200, "name": "Web", "desc": "2 monsters\r\nPoints."} | link,
        {"id": 300, "name": "Plain", "type": 0x2},
        {"id": 400, "name": "Rite", "type": 0x82},
        {"id": 500, "name": "Twins", "desc": "2 monsters", "type": 0x41},
        {"id": 600, "name": "Bell & Book", "desc": "Rings.", "type": 0x1021},
    )
    cards = imported(write_json(tmp_path / "a.json", from_yugi))
    assert cards == imported(cdb) == list(read_cards(tmp_path / "a.json"))
    unlisted = [replace(card, archetypes=BY_NAME_ALONE) for card in cards]
    assert unlisted == imported(write_json(tmp_path / "b.json", {"data": from_prodeck}))
    swing, web, plain, rite, twins, _ = cards
    assert (swing.pendulum_text, swing.text, swing.scale) == ("Swings.", "Stands.", 3)
    assert (web.atk, web.defense, web.size, web.monster_type) == (None, None, 2, "Cyberse")
    assert (plain.kinds, rite.kinds, twins.kinds) == ({"spell", "normal"}, {"spell", "ritual"}, {"monster", "fusion"})


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_yaml_yugi_gives_the_text_and_the_rest_fill_in_whatever_the_order(tmp_path, order):
    theirs = [prodeck(5001, "Bell", "Normal Tuner Monster", "Reworded.", images=[5000]), prodeck(100200300, "Soon")]
    files = [
        write_json(tmp_path / "a.json", [yugi(5000, "Bell", "Warrior / Tuner", "Verified."), yugi(None, "Soon")]),
        write_json(tmp_path / "b.json", {"data": theirs}),
        write_json(tmp_path / "c.json", {"900000001": 5000}),
    ]
    for index in order:
        import_file(files[index])
    catalog = Catalog.open()
    bell = catalog.by_name("Bell")
    assert (bell.passcode, bell.text, bell.kinds) == (5000, "Verified.", {"monster", "normal", "tuner"})
    assert catalog.by_passcode(5001) == catalog.by_passcode(900000001) == bell
    assert catalog.by_passcode(100200300).name == "Soon"
    assert catalog.stored == 2


def test_a_monster_of_unknown_kind_keeps_its_text_as_an_effect_and_says_so(tmp_path):
    report = import_file(write_json(tmp_path / "a.json", [yugi(1, "Bell", "Dragon")]))
    assert Catalog.open().by_name("Bell").kinds == {"monster", "effect"}
    assert "neither Normal nor Effect" in report.notes[0]


def test_a_released_card_takes_over_its_prerelease_passcode(tmp_path):
    import_file(write_json(tmp_path / "a.json", [yugi(None, "Working Title", fake_password=100200300)]))
    import_file(write_json(tmp_path / "b.json", [yugi(4242, "Final Name", fake_password=100200300)]))
    assert [card.name for card in Catalog.open().all()] == ["Final Name"]
    assert Catalog.open().by_passcode(100200300).passcode == 4242


def test_each_meaning_of_a_cdb_alias(tmp_path):
    rows = [
        {"id": 5000, "name": "Bell"},
        {"id": 5001, "name": "Bell", "alias": 5000},
        {"id": 8000, "name": "Bell", "alias": 5000},
        {"id": 504700001, "name": "Bell (GOAT)", "alias": 5000, "ot": 8},
        {"id": 7000, "name": "Bell 2", "alias": 5000},
        {"id": 511000001, "name": "Bell", "alias": 5000, "ot": 4, "atk": 9},
    ]
    import_file(write_cdb(tmp_path / "c.cdb", *rows))
    catalog = Catalog.open()
    assert [catalog.by_passcode(row["id"]).passcode for row in rows] == [5000, 5000, 5000, 5000, 7000, 511000001]
    assert catalog.by_name("Bell").passcode == 5000


@pytest.mark.parametrize("pack", [gzip.compress, lambda data: data.decode().encode("utf-16"), b"\xef\xbb\xbf".__add__])
def test_gzipped_or_saved_on_windows(tmp_path, pack):
    (tmp_path / "cards.cdb.txt").write_bytes(pack(json.dumps(CARDS, ensure_ascii=False).encode()))
    told = []
    report = import_file(tmp_path / "cards.cdb.txt", progress=lambda *news: told.append(news))
    assert report.added == report.stored == len(CARDS)
    assert told[0][0] == "Reading cards.cdb.txt" and told[-1] == ("Saving the cards", 1.0)


@pytest.mark.parametrize(
    ("record", "note"),
    [
        (yugi(2, "Bad", level="four"), "record 2, Bad (level"),
        (yugi(2, "Bad", atk=10**9), "record 2, Bad (atk"),
        (yugi(2, "\x1b\u202e"), "it is blank"),
        (yugi(2, "x" * 201), "at most 200 characters"),
        (prodeck(0, "Bad"), "its passcode is 0"),
    ],
)
def test_a_bad_record_is_named_and_the_rest_kept(tmp_path, record, note):
    report = import_file(write_json(tmp_path / "a.json", [yugi(1, "Good"), record]))
    assert report.stored == 1
    assert note in report.notes[0]


def test_brackets_and_quotes_in_a_text_are_no_nesting(tmp_path):
    text = '\\"[{\\' * 1999
    cards = imported(
        write_json(tmp_path / "a.json", [yugi(number, "x" * number, text=text) for number in range(1, 30)])
    )
    assert [card.text for card in cards] == [text] * 29


def test_edopros_table_of_renumbered_cards_is_followed_to_its_end(catalog, tmp_path):
    import_file(write_json(tmp_path / "mappings.json", {"mappings": [[3, 2], [2, 1], [1, 11110000], [8, 9], [9, 8]]}))
    assert [catalog.by_passcode(number).name for number in (1, 2, 3)] == ["Moss Knight"] * 3
    assert catalog.by_passcode(8) is None


def test_konamis_number_outlasts_a_source_that_has_none(tmp_path):
    import_file(write_json(tmp_path / "a.json", [prodeck(1, "A", misc_info=[{"konami_id": 4001}]), prodeck(2, "B")]))
    import_file(write_json(tmp_path / "b.json", [yugi(1, "A", konami_id="?"), yugi(2, "B", konami_id=4002)]))
    assert [card.konami_id for card in Catalog.open().all()] == [4001, 4002]


def test_damage_within_a_card_is_named_and_the_next_import_starts_afresh(catalog, home, tmp_path):
    stored = home / "cards.sqlite"
    stored.write_bytes(stored.read_bytes().replace(b'"kinds":', b'"kinds"?'))
    with pytest.raises(DuelhallError, match="is damaged"):
        catalog.by_name("Moss Knight")
    assert "cards.sqlite.damaged" in import_file(tmp_path / "invented.json").notes[0]
    assert catalog.by_name("Moss Knight")


BAD_FILES = {
    "is empty": b"",
    "cut off, or is not JSON": json.dumps([yugi(1, "New"), yugi(2, "Newer")]).encode()[:-20],
    "gzip file that is cut off": gzip.compress(json.dumps(CARDS).encode())[:-30],
    "holds no cards": b'{"data": []}',
    "first fault is in record 1": b"[1, 2]",
    "error from YGOPRODeck.*No such": b'{"error": "No such card"}',
    "not a card database": b"\x89PNG\xff\xfe\xfd",
    "not an EDOPro card database": b"SQLite format 3\0" + bytes(200),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_names_its_cause_and_leaves_the_store_whole(catalog, tmp_path, cause):
    before = list(catalog.all())
    (tmp_path / "bad").write_bytes(BAD_FILES[cause])
    with pytest.raises(DuelhallError, match=cause):
        import_file(tmp_path / "bad")
    assert list(catalog.all()) == before


def test_an_interrupted_import_changes_nothing(catalog, tmp_path, monkeypatch):
    def interrupted(contents, batch):
        contents.records.clear()
        raise KeyboardInterrupt

    monkeypatch.setattr(importing, "merge", interrupted)
    with pytest.raises(KeyboardInterrupt):
        import_file(tmp_path / "invented.json")
    assert catalog.stored == len(CARDS)


@needs_shared
@pytest.mark.parametrize(("reply", "count"), [("2020-162", 162), ("2025-596", 595)])  # One is there twice.
def test_real_ygoprodeck_replies_agree_with_the_corpus(corpus, reply, count):
    assert import_file(SHARED / f"samples/api/cardinfo-{reply}-cards.json").stored == count
    for card in Catalog.open().all():
        ours = corpus.by_passcode(card.passcode)
        assert (card.passcode, card.name, card.size, card.arrows) == (ours.passcode, ours.name, ours.size, ours.arrows)
        assert card.kinds - {"flip"} == ours.kinds - {"flip"}
        assert "\r" not in card.text


@needs_shared
def test_the_other_real_files(corpus):
    assert (
        "12,557 cards are on its other pages"
        in import_file(SHARED / "samples/api/cardinfo-2023-paged-5-cards.json").notes[0]
    )
    import_file(SHARED / "samples/api/record-pendulum-one-card.json")
    theirs, ours = (catalog.by_name("Acrobatic Magician") for catalog in (Catalog.open(), corpus))
    assert replace(theirs, text=ours.text, konami_id=ours.konami_id, archetypes=ours.archetypes) == ours
    assert all(card == corpus.by_passcode(card.passcode) for card in read_cards(SHARED / "cards/yaml-yugi-sample.json"))
