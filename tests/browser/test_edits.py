"""Nothing that was made or chosen in the builder or the Forge is lost, in however many tabs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, visit
from tests.browser.player import Player
from tests.forge.test_custom_cards import RAIGEKI, code


class Tab(Player):
    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def save(self):
        self.press("Save")
        expect(self.button("Saved")).to_be_visible()

    def bring_in(self, text, how=None):
        self.press("Import")
        if how:
            self.page.get_by_text(how).click()
        self.page.get_by_label("Or paste").fill(text)
        self.press("Import these")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def has(self, *rows):
        expect(self.page.get_by_label("List", exact=True).get_by_role("listitem")).to_have_text(
            [*map(re.compile, rows)]
        )

    def says(self, words):
        expect(self.page.get_by_role("status").filter(has_text=words)).to_be_visible()


@pytest.fixture
def tab(browser, new_hall):
    faults = []
    for player in visit(browser, new_hall, **LAPTOP, reduced_motion="reduce"):

        def at(address, context=player.page.context):
            page = context.new_page()
            page.on("pageerror", lambda error: faults.append(error))
            page.goto(f"{new_hall.url}/#{address.partition('#')[2]}")
            return Tab(page)

        yield at
    assert faults == []


def test_unsaved_and_open_decks_follow_a_custom_card_whose_own_stale_tab_asks(tab):
    deck = tab("#/forge")
    deck.page.get_by_label("Name", exact=True).fill("Moth")
    deck.save()
    forge, stale = tab(deck.page.url), tab(deck.page.url)
    stale.page.get_by_label("Name", exact=True).fill("Ash Moth")
    deck.button("Put it in").click()
    deck.page.get_by_role("link", name="New deck").click()
    deck.has("Moth.*1500")

    for atk in ("1900", "2000"):
        forge.page.get_by_label("ATK", exact=True).fill(atk)
        forge.save()
        deck.has(f"Moth.*{atk}")
        deck.press("One more Moth")
        deck.save()
    deck.page.reload()
    deck.has(r"Moth.*2000.*Custom\s+3")

    stale.page.reload()
    stale.press("Save")
    expect(stale.page.get_by_role("dialog")).to_contain_text("2000")
    stale.press("Replace it with mine")
    deck.has("Ash Moth.*1500")
    expect(forge.page.get_by_label("Name", exact=True)).to_have_value("Ash Moth")

    deck.press("One more Ash Moth")
    forge.press("Delete this card")
    forge.press("Delete it")
    forge.button("Deleted cards").click()
    deck.save()
    deck.page.reload()
    deck.has(r"Ash Moth.*Custom\s+4")
    forge.press("Bring it back")
    expect(forge.page.get_by_label("Your cards").get_by_role("link", name="Ash Moth")).to_be_visible()


def test_a_friends_rewording_is_shown_and_said_to_hold(tab):
    deck = tab("#/builder/deck/new")
    deck.bring_in("3 Raigeki\n" + code([{"passcode": RAIGEKI, "text": "Gain 11 LP."}]))
    deck.bring_in("1 Raigeki")
    deck.save()
    deck.page.locator(".named").click()
    forge = tab(deck.page.get_by_role("link", name="Open it in the Forge").get_attribute("href"))
    text = forge.page.get_by_role("textbox", name="Effect")
    expect(text).to_have_value("Gain 11 LP.")
    text.fill("Gain 22 LP.")
    forge.save()
    forge.says("except those that came with their own: My deck")
    expect(forge.page.get_by_label("In My deck")).to_contain_text("Gain 11 LP.")
    forge.press("Use mine there")
    forge.button("Drop its words").click()
    deck.says("changed in another tab")
    deck.press("Close")
    deck.page.locator(".named").click()
    expect(deck.page.get_by_role("dialog")).to_contain_text("Gain 22 LP.")


def test_a_stale_tab_asks_before_it_saves_and_a_deleted_list_comes_back(tab):
    one = tab("#/builder/deck/new")
    one.bring_in("3 Battle Ox\n3 Gemini Elf")
    one.save()
    two, idle = tab(one.page.url), tab(one.page.url)
    idle.has("Battle Ox", "Gemini Elf")
    two.press("One more Gemini Elf")
    one.press("One fewer Battle Ox")
    one.save()
    idle.has(r"Battle Ox.*2\s*$", r"Gemini Elf.*3\s*$")
    two.page.reload()
    two.button("Play it").click()
    expect(two.page.get_by_role("dialog")).to_contain_text("Battle Ox: from 3 to 2")
    two.press("Combine the changes")
    one.has(r"Battle Ox.*2\s*$", r"Gemini Elf.*4\s*$")

    one.press("Delete")
    one.press("Delete it")
    two.says("deleted in another tab")
    one.button("Deleted lists").click()
    one.press("Bring it back")
    one.page.get_by_role("link", name="My deck").click()
    one.has(r"Battle Ox.*2\s*$", r"Gemini Elf.*4\s*$")


def test_a_copy_is_named_apart_a_rename_is_one_undo_and_imports_say_whose_settings_hold(tab):
    horde = tab("#/builder/horde/flood")
    name = horde.page.get_by_label("The Horde’s name")

    def saved_settings():
        horde.save()
        return horde.page.request.get(horde.page.url.replace("#/builder", "api/builder/lists")).json()["sheet"][
            "settings"
        ]

    horde.bring_in("9 Battle Ox", "Replace its cards")
    horde.press("One more Battle Ox")
    name.press_sequentially("lands")
    horde.press("Undo")
    expect(name).to_have_value("The Flood")
    horde.has(r"Battle Ox.*10\s*$")
    horde.press("Save a copy")
    expect(name).to_have_value("The Flood (copy)")
    horde.press("One more Battle Ox")
    assert saved_settings()["shields"] == 10

    horde.bring_in("#duelhall horde 1\n9 Gemini Elf", "Replace its cards")
    horde.says("It brought its own settings")
    assert saved_settings() == {}
    horde.bring_in("#duelhall horde 1\n#set shields=2\n9 Battle Ox", "Add to this")
    horde.says("Shields: 2")
    assert saved_settings() == {}
    horde.press("Use its settings")
    assert saved_settings() == {"shields": 2}


def test_a_dropped_horde_keeps_its_settings_and_neither_a_slip_nor_closing_the_tab_drops_work(tab):
    horde = tab("#/")
    page = horde.page
    horde.drop("Oxen.horde", "#duelhall horde 1\n#set shields=2\n9 Battle Ox")
    horde.has("Battle Ox")
    horde.press("Settings")
    expect(page.locator("label:has([name=shields]:checked)")).to_have_text("2")

    horde.press("Import")
    page.get_by_label("Or paste").fill("1 Gemini Elf")
    page.get_by_label("Or paste").hover()
    page.mouse.down()
    page.mouse.move(5, 5)
    page.mouse.up()
    horde.press("Import these")
    horde.has("Battle Ox", "Gemini Elf")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()
