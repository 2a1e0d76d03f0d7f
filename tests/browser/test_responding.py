"""Two people at a laid-out table: a declared name, a bluff, and a refused undo."""

import re

import pytest
from playwright.sync_api import expect

from duelhall.cards import builtin
from tests.browser.conftest import LAPTOP, PHONE
from tests.browser.hall import Hall
from tests.browser.party import Party
from tests.server.party import seated_at
from tests.server.test_hidden_cards import CRUSH, ELK, JAR
from tests.table import Side


@pytest.fixture
def two(browser, home):
    laid = seated_at(home, Side(hand=[CRUSH, ELK, ELK]), Side(hand=[ELK, JAR]), seats=2)
    laid.room.close()
    hall = Hall(home)
    hall.start()
    party = Party(browser, hall)
    link = f"{hall.url}/#/room/{laid.room.id}"
    for page, device in zip(laid.people, (LAPTOP, PHONE), strict=True):
        friend = party.friend("", hall.url, device)
        friend.page.evaluate(
            "([key, token]) => localStorage.setItem(key, token)", [f"duelhall.seat.{laid.room.id}", page.token]
        )
        friend.page.goto(link)
    yield party.friends
    party.end()
    hall.stop()


def test_a_name_is_found_in_the_catalogue_and_a_bluff_holds_the_game(two):
    ann, bob = two
    bob.button("Bluff").click()
    expect(bob.button("Bluff")).to_have_attribute("aria-pressed", "true")
    ann.page.locator(".hand .piece", has_text="Crush").click()
    ann.button("Activate").click()
    name = builtin.decks()[0].deck.main[0].name
    ann.page.get_by_label("Card name").fill(name[:-1].lower())
    expect(ann.button(name)).to_be_visible()
    ann.button(name).click()
    expect(bob.page.get_by_text("You are bluffing")).to_be_visible()
    expect(ann.page.get_by_text("Someone may be thinking")).to_be_visible()
    bob.button("Go on").click()
    expect(ann.table()).to_have_attribute("data-status", "move")
    expect(ann.page.locator(".log")).to_contain_text(f"You declare {name}.")


def test_the_word_of_a_refused_undo_fades_and_never_covers_the_next_request(two):
    ann, bob = two
    ann.button("Main Phase 2").click()
    refused = bob.page.get_by_text("Not everyone agreed")
    for _ in range(2):
        ann.button("Undo").click()
        expect(bob.button("Refuse")).to_be_visible()
        expect(refused).to_have_count(0, timeout=1500)
        bob.button("Refuse").click()
        expect(refused).to_be_visible()
    expect(refused).to_have_count(0)


def test_another_players_card_is_played_by_hand_once_they_allow_it(two):
    ann, bob = two
    ann.page.locator(".hand .piece", has_text="Crush").click()
    ann.button("Activate").click()
    expect(ann.page.get_by_label("Card name")).to_be_visible()
    ann.button("Elk").click()
    expect(ann.table()).to_have_attribute("data-status", "move")
    bob.button("A card went wrong").click()
    bob.page.get_by_role("group", name="before this play").get_by_role("button", name=re.compile("^Crush")).click()
    expect(ann.page.get_by_role("alert")).to_contain_text(re.compile("Crush went wrong.*You activate Crush", re.S))
    ann.button("Allow it").click()
    expect(ann.page.locator(".hand .card-assisted")).to_be_visible()
    expect(bob.page.locator(".hand .piece")).to_have_count(2)
    expect(bob.page.get_by_text("Crush is assisted")).to_be_visible()
