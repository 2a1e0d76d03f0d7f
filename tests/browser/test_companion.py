"""The paper companion, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, visit


@pytest.fixture
def still_phone(browser, hall):
    """Without motion, since a tap waits for its target to stand still."""
    yield from visit(browser, hall, **PHONE, reduced_motion="reduce")


class Companion:
    def __init__(self, page):
        self.page, self.mat = page, page.locator(".mat")
        self.told = page.locator(".mat-talk > .told")
        self.yours = page.get_by_role("group", name="Your monsters").locator(".piece")
        self.its = page.get_by_role("group", name="The Horde’s monsters").locator(".piece")
        page.get_by_role("link", name="Paper companion").tap()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def say(self, button):
        """Taps something that the server must answer."""
        before = self.mat.get_attribute("data-number")
        (self.button(button) if isinstance(button, str) else button).tap()
        expect(self.mat).not_to_have_attribute("data-number", before)

    def type_in(self, **numbers):
        self.button("By numbers").tap()
        for label, number in numbers.items():
            self.page.get_by_role("textbox", name=label, exact=True).fill(str(number))

    def until(self, occasion):
        while self.mat.get_attribute("data-occasion") != occasion:
            self.say("Next")

    def fits(self):
        box = self.page.locator(".mat-asks").bounding_box()
        return box["y"] + box["height"] <= 844 and self.page.evaluate("document.documentElement.scrollWidth") == 390


def test_three_turns(still_phone):
    page = still_phone.page
    game, lp = Companion(page), page.get_by_role("meter", name="Life Points")
    game.button("Start").tap()

    # Turn 1: one monster by name, and the Horde Swarms. A Trap answers its first Summon.
    game.button("Add a monster in zone 3").tap()
    page.get_by_role("searchbox", name="Card name").fill("summoned sk")
    game.say(page.get_by_role("button", name="Summoned Skull"))
    game.say("End turn")
    expect(game.told).to_contain_text("You have 1 monster to its 0: Swarm!")
    game.until("summon")
    expect(game.told).to_contain_text("your 2500")
    game.its.first.tap()
    assert game.fits()
    game.say("Destroy")
    expect(game.its).to_have_count(0)
    game.say("Undo")
    expect(game.its).to_have_count(1)
    game.until("your turn")

    # Turn 2: one by its numbers, a sweep of the Horde's field, and a Shield. Then an attack is stopped.
    game.button("Add a monster").tap()
    game.type_in(ATK=9000)
    game.say("Add it")
    game.its.first.tap()
    game.button("Its side").tap()
    game.say("Banish")
    game.yours.and_(page.get_by_role("button", name="9000 ATK")).tap()
    game.say(page.get_by_role("button", name="Shield 1"))
    expect(game.told).to_contain_text("The Shield is")
    game.say("Next")
    expect(page.locator("[data-shield=broken]")).to_have_count(1)
    for _ in range(2):
        game.yours.first.tap()
        game.say("Remove")
    game.say("End turn")
    game.until("attack")
    page.reload()
    expect(game.told).to_contain_text("attacks you directly")
    assert game.fits()
    game.say("Stop attack")
    game.until("your turn")
    expect(lp).to_have_attribute("aria-valuenow", "8000")

    # Turn 3: a cost is paid, and an attack gets through.
    game.button("Change LP").tap()
    game.button("500").tap()
    game.say("Lose")
    expect(lp).to_have_attribute("aria-valuenow", "7500")
    game.say("End turn")
    game.until("aftermath")
    lost = int(game.told.inner_text().split("You lose ")[1].split()[0])
    expect(lp).to_have_attribute("aria-valuenow", str(7500 - lost))
    game.until("your turn")
    expect(game.mat).to_contain_text("Turn 7")


def test_a_paper_horde_is_named_card_by_card(still_phone):
    page = still_phone.page
    game = Companion(page)
    page.get_by_text("I do, on paper").tap()
    game.button("Start").tap()
    game.say("End turn")
    game.type_in(Level=2, ATK=1000, DEF=500)
    game.button("That’s the card").tap()
    expect(page.get_by_role("alert")).to_contain_text("needs its Attribute")
    page.get_by_role("radiogroup", name="Attribute").get_by_text("DARK").tap()
    game.say("That’s the card")
    game.say("Not DARK")
    game.button("By name").tap()
    page.get_by_role("searchbox", name="Card name").fill("feral imp")
    game.say(page.get_by_role("button", name="Feral Imp"))
    expect(game.told).to_contain_text("takes 2 cards, and keeps 1")
    expect(game.its).to_have_accessible_name("DARK 1000/500, 2300 ATK, 1900 DEF, attack position, The Horde")
