import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from duelhall.builder import links
from duelhall.builder.files import read_sheet, write_sheet
from duelhall.builder.sheet import Sheet
from duelhall.cards import custom
from duelhall.cards.catalog import Catalog
from duelhall.cards.custom import Design, Rewording
from duelhall.cards.deck import Deck
from duelhall.cards.lists import carrying, file_stem, read_cube, read_deck, to_ydk, to_ydke
from duelhall.cards.lists.packing import pack
from duelhall.errors import DuelhallError
from duelhall.text import compiler

SAMPLES = Path(__file__).with_name("samples")
MOTH = Design("Ember Moth", ("monster", "effect"), "Once per turn: You can gain 250 LP.", "FIRE", "Insect", 3, 900, 400)
OX, RAIGEKI = 5053103, 12580477


@pytest.fixture
def friend(tmp_path):
    return Catalog.open(tmp_path)


def shared_forms(deck):
    horde = Sheet.of("horde", deck)
    return {
        "ydk": to_ydk(deck),
        "ydke": f"Try this: {to_ydke(deck)} Good luck!",
        "wrapped": "\n".join(f"> {to_ydke(deck)[at : at + 50]}" for at in range(0, len(to_ydke(deck)), 50)),
        "typed": write_sheet(Sheet.of("deck", deck)),
        "horde file": write_sheet(horde).replace("\n", "\r\n").encode("utf-16"),
        "horde link": links.write_link(horde),
    }


def test_version_1_of_a_stored_card_and_of_the_codes_still_opens(home):
    shutil.copytree(SAMPLES / "version-1", home / "forge")
    catalog = Catalog.open()
    assert catalog.own.read().faults == []
    assert catalog.by_name("ember moth") == custom.forged(MOTH)
    assert catalog.by_name("Raigeki").text == "Gain 50 LP."
    for sample in ("cards-code-1.txt", "horde-link-2.txt"):
        catalog = Catalog.open(home / "elsewhere")
        sheet = read_sheet((SAMPLES / sample).read_bytes(), catalog, "horde").sheet
        assert [(it.name, it.origin) for it in sheet.deck(catalog).main] == [
            ("Ember Moth", "custom"),
            ("Raigeki", "reworded"),
        ]


def test_version_2_of_a_stored_card_opens_with_its_earlier_passcodes_and_a_deleted_one_stays_deleted(home):
    shutil.copytree(SAMPLES.parents[1] / "stored/version-2/forge", home / "forge")
    catalog = Catalog.open()
    assert catalog.by_passcode(custom.forged(MOTH).passcode) == custom.forged(replace(MOTH, atk=1000))
    assert [it.writing for it in catalog.own.read().deleted] == [Rewording(RAIGEKI, "Gain 50 LP.")]
    assert catalog.by_passcode(RAIGEKI).origin == "printed"


def test_a_version_1_card_answers_to_every_passcode_that_its_edits_give_it(home):
    shutil.copytree(SAMPLES / "version-1", home / "forge")
    catalog, passcodes = Catalog.open(), [custom.forged(MOTH).passcode]
    for edit in (replace(MOTH, atk=1), replace(MOTH, name="Ash Moth"), MOTH, replace(MOTH, atk=2)):
        catalog.own.save(edit, passcodes[-1])
        passcodes.append(custom.forged(edit).passcode)
        assert {*map(Catalog.open().by_passcode, passcodes)} == {*catalog.custom_cards()} == {custom.forged(edit)}


def test_two_cards_that_began_alike_stay_two(friend):
    first, ash, soot = (custom.forged(replace(MOTH, name=name)) for name in (MOTH.name, "Ash Moth", "Soot Moth"))
    for card in (ash, soot):
        friend.own.save(MOTH)
        friend.own.save(custom.writing_of(card), first.passcode)
        assert friend.by_passcode(first.passcode) == card
    assert {*friend.custom_cards()} == {ash, soot}


def test_a_list_that_carries_what_my_card_once_was_keeps_that(friend):
    card = custom.forged(MOTH)
    friend.own.save(MOTH)
    friend.own.save(replace(MOTH, name="Ash Moth"), card.passcode)
    for form, shared in shared_forms(Deck("Theirs", (card,))).items():
        assert read_sheet(shared, friend, "horde").sheet.to_edit(friend).deck(friend).main == (card,), form


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ("{", "damaged"),
        ('{"version": 3}', "newer Duelhall"),
        (json.dumps({"version": 1, "card": {"name": "Moth", "kinds": ["spell", "normal"]}}), "changed outside"),
    ],
)
def test_a_file_that_does_not_open_is_named_and_hides_no_other(home, stored, cause):
    Catalog.open().own.save(MOTH)
    (home / "forge/3000000001.json").write_text(stored)
    own = Catalog.open().own.read()
    [fault] = own.faults
    assert cause in fault and "3000000001.json" in fault
    assert [card.name for card in own.cards.values()] == ["Ember Moth"]


@pytest.mark.parametrize("name", ["Ember Moth", "Side Deck", "3 x # ydke://a <deck >", "=SUM(A1); 'x', (12345678)"])
def test_custom_cards_travel_in_every_form_and_leave_the_receivers_own_alone(friend, name):
    mine = custom.forged(replace(MOTH, name=name))
    friend.own.save(theirs := replace(MOTH, name=name, atk=5))
    worded = custom.reworded(friend.by_passcode(RAIGEKI), Rewording(RAIGEKI, "Gain 50 LP."))
    deck = Deck("Moths", (mine, mine, worded, friend.by_passcode(OX)))
    for form, shared in shared_forms(deck).items():
        assert read_sheet(shared, friend, "horde").sheet.deck(friend).main == deck.main, form
        if form != "horde link":
            reading = read_deck(shared, friend)
            assert reading.deck.main == deck.main, form
            assert any("Raigeki is reworded in this list" in it.message for it in reading.problems)
            assert read_cube(shared, friend).cards == deck.main[1:]
    assert friend.custom_cards() == [custom.forged(theirs)]
    assert friend.by_passcode(RAIGEKI).origin == "printed"


def test_a_custom_card_never_passes_for_the_printed_one(friend):
    fake = custom.forged(replace(MOTH, name="battle ox", text='You can only control 1 "battle ox".'))
    for form, shared in shared_forms(Deck("Fakes", (fake, friend.by_passcode(OX)))).items():
        reading = read_sheet(shared, friend, "horde")
        card, real = reading.sheet.deck(friend).main
        assert (card.name, card.origin, real.origin) == ("battle ox (custom)", "custom", "printed"), form
        assert '"battle ox (custom)"' in card.text
        assert any("has the name of a printed one" in it.message for it in reading.problems)


def test_a_list_that_lost_its_code_says_so_and_takes_no_namesake(friend):
    friend.own.save(replace(MOTH, atk=5))
    card = custom.forged(MOTH)
    reading = read_deck(f"1 Battle Ox\n2 Ember Moth ({card.passcode})", friend)
    assert [it.name for it in reading.deck.main] == ["Battle Ox"]
    assert any("Line 2" in it.message and "lacks its text" in it.message for it in reading.problems)


def code(carried, version=1):
    return f"duelhall:cards/{version}/{pack(json.dumps(carried).encode())}!"


SPELL = {"name": "Moth", "kinds": ["spell", "normal"]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (code([SPELL])[:-9], "Line 2: the code of this list's custom cards is cut off"),
        (code([SPELL])[:-9] + "!", "cut off or damaged"),
        (code([SPELL])[:-1] + "\n3 Raigeki\n!side", "cut off or damaged"),
        (code({"name": 1}), "cut off or damaged"),
        (code([SPELL], version=2), "newer Duelhall"),
        (code([SPELL | {"name": "x" * 61}]), "at most 60 characters"),
        (code([SPELL | {"text": "x" * 2001}]), "at most 2,000 characters"),
        (code([SPELL | {"kinds": ["spell", "trap", "normal"]}]), "No card is of these kinds"),
        (code([SPELL | {"kinds": ["monster", "effect"]}]), "needs an Attribute"),
        (code([SPELL] * (carrying.MOST_CARRIED + 1)), "at most 400"),
    ],
    ids=range(10),
)
def test_a_bad_code_is_refused_with_its_cause(friend, text, cause):
    with pytest.raises(DuelhallError, match=cause):
        read_deck(f"3 Battle Ox\n{text}", friend)


def test_a_name_and_a_text_hold_nothing_that_a_terminal_obeys():
    card = custom.forged(replace(MOTH, name="Em\x1b[2Jber\u202e\nMoth", text="Gain\x07 5 LP.\r\n\r\n“Yes”"))
    assert (card.name, card.text) == ("Em[2Jber Moth", 'Gain 5 LP.\n"Yes"')
    assert custom.forged(custom.writing_of(card)) == card


def test_a_card_keeps_only_the_facts_of_its_kind():
    spell = custom.forged(replace(MOTH, kinds=("spell", "equip", "tuner"), scale=3, arrows=("top",)))
    assert spell == custom.forged(Design(MOTH.name, ("equip", "spell"), MOTH.text))
    link = custom.forged(replace(MOTH, kinds=("monster", "link"), text="2 monsters", arrows=("top", "left")))
    assert (link.size, link.defense, link.kinds) == (2, None, {"monster", "link"})


def test_the_forge_takes_no_longer_a_text_than_the_compiler():
    assert custom.LONGEST_TEXT == compiler.LONGEST_TEXT


@pytest.mark.parametrize(("name", "stem"), [("../My: deck?", "My deck"), ("NUL", "NUL list"), ("***", "cards")])
def test_a_name_makes_a_harmless_file_name(name, stem):
    assert file_stem(name) == stem
