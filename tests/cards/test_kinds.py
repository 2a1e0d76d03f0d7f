"""A card's kinds agree with its text and with the other sources."""

import json
import re
import sqlite3
from contextlib import closing
from itertools import permutations
from pathlib import Path

import pytest

from duelhall.cards.catalog import Catalog
from duelhall.cards.importing import import_file
from duelhall.cards.lists import read_deck
from duelhall.cards.shelf import Shelf
from duelhall.cards.sources.files import read_file
from duelhall.server.rooms.state import RoomFile
from tests.cards.invented import prodeck, write_cdb, write_json, yugi
from tests.shared import SHARED, needs_shared
from tests.table import FILLER, Side, duel

FLIP = "FLIP: Draw 1 card."


def test_a_flip_effect_makes_a_flip_monster_whatever_the_source(tmp_path):
    quoting = 'Other monsters gain "FLIP: Draw 1 card."'
    cards = [yugi(10, "A", "Rock / Effect", FLIP), yugi(20, "B", "Rock", f"Cannot attack.\n{FLIP}")]
    import_file(write_json(tmp_path / "a.json", [*cards, yugi(50, "E", "Rock / Effect", quoting)]))
    import_file(write_json(tmp_path / "b.json", {"data": [prodeck(30, "C", "Effect Monster", FLIP)]}))
    import_file(write_cdb(tmp_path / "c.cdb", {"id": 40, "name": "D", "type": 0x21, "desc": FLIP}))
    assert [card.name for card in Catalog.open().all() if "flip" in card.kinds] == list("ABCD")


@pytest.mark.parametrize("order", list(permutations(range(2))))
def test_another_source_gives_an_ability_that_yaml_yugi_leaves_out(tmp_path, order):
    files = [
        write_json(tmp_path / "a.json", [yugi(10, "Wisp", "Fairy / Effect", "Goes home.")]),
        write_json(tmp_path / "b.json", {"data": [prodeck(10, "Wisp", "Spirit Monster")]}),
    ]
    for index in order:
        import_file(files[index])
    assert Catalog.open().by_name("Wisp").kinds == {"monster", "effect", "spirit"}


def test_a_store_and_a_deck_saved_without_the_flip_kind_have_it_now(tmp_path, home):
    import_file(write_json(tmp_path / "a.json", [yugi(10, "Mole", "Rock / Effect", FLIP)]))
    with closing(sqlite3.connect(home / "cards.sqlite")) as store, store:
        ((facts,),) = store.execute("SELECT facts FROM cards")
        store.execute("UPDATE cards SET facts = ?", [json.dumps(json.loads(facts) | {"kinds": ["effect", "monster"]})])
    catalog = Catalog.open()
    saved = Shelf().keep(read_deck("3 Mole", catalog).deck, "deck", "3 Mole")
    assert Shelf().load(saved, catalog).deck.main[0].kinds == {"monster", "effect", "flip"}


@pytest.mark.parametrize("sample", ["rooms/version-1-open-seat.json", f"version-1/rooms/{'1' * 16}.json"])
def test_a_rooms_draft_and_decks_saved_without_the_flip_kind_have_it_now(tmp_path, sample):
    room = json.loads((Path(__file__).parents[1] / "stored" / sample).read_text("utf-8"))
    for card in room["draft"]["cards"] if room["draft"] else room["chairs"][0]["deck"]["main"]:
        card.update(kinds=["monster", "effect"], text=FLIP)
    state = RoomFile(write_json(tmp_path / "room.json", room)).read()
    cards = state.draft.pack(0) if state.draft else state.chairs[0].deck.main
    assert {card.kinds for card in cards} == {frozenset({"monster", "effect", "flip"})}


@needs_shared
@pytest.mark.parametrize(
    ("kind", "wording"),
    [
        ("flip", r"FLIP:"),
        ("spirit", r"End Phase.{0,60}Normal Summoned or flipped|Normal Summoned or flipped.{0,60}End Phase"),
        ("gemini", r"Normal Summon it to have it become an Effect Monster"),
        ("ritual", r"Ritual Summon this card"),
    ],
)
def test_every_monster_worded_as_a_kind_is_of_that_kind(corpus, kind, wording):
    worded = [card for card in corpus.all() if card.is_monster and re.search(wording, card.text)]
    assert len(worded) > 20
    assert [card.name for card in worded if kind not in card.kinds] == []


@needs_shared
def test_the_kinds_are_those_of_ygoprodeck(corpus):
    theirs = read_file(SHARED / "samples/api/cardinfo-2025-596-cards.json", "The reply", lambda _: None).records
    pairs = [(record.card, card) for record in theirs if (card := corpus.by_passcode(record.card.passcode))]
    assert len(pairs) > 500
    assert [ours.name for other, ours in pairs if other.kinds != ours.kinds] == []


@needs_shared
def test_nobleman_of_crossout_banishes_every_greenkappa(corpus):
    nobleman, kappa = corpus.by_name("Nobleman of Crossout"), corpus.by_name("Greenkappa")
    table = duel(Side(hand=[nobleman]), Side(monsters=[(kappa, "set")], deck=(kappa, kappa, *FILLER)))
    table.activate(nobleman).wait()
    assert table.names(1, "banished") == ["Greenkappa"] * 3
