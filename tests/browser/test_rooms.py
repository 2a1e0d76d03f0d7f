"""Rooms, from the first page to the end of a game, as people with their own browsers meet them."""

import json
import re
import shutil

import pytest
from playwright.sync_api import Error, expect

from duelhall.cards import builtin
from run import BROWSERS
from tests.browser.conftest import PHONE, QUIET
from tests.browser.party import RESOLVER, Friend, Party, SharedHall

IN_DECK = ".spread button[aria-pressed=true]"
LEFT_OUT = ".spread button[aria-pressed=false]"


@pytest.fixture(scope="module")
def far_browser(browser):
    on_path = next(filter(None, map(shutil.which, BROWSERS)), None)
    far = browser.browser_type.launch(executable_path=on_path, args=[*QUIET, *RESOLVER])
    yield far
    far.close()


@pytest.fixture(scope="module")
def shared_hall(tmp_path_factory):
    hall = SharedHall(tmp_path_factory.mktemp("shared"))
    hall.start()
    yield hall
    hall.stop()


@pytest.fixture
def party(far_browser, shared_hall):
    party = Party(far_browser, shared_hall)
    yield party
    party.end()


def test_four_friends_draft_build_and_play_while_one_drops_out(party):
    host, link = party.host("Ada")
    host.set("Packs each", "2 packs")
    host.set("Pack size", "5 cards")
    host.set("Turns", "5")
    bea, cy, dov = party.guest("Bea", link, PHONE), party.guest("Cy", link), party.guest("Dov", link)
    everyone = [host, bea, cy, dov]
    assert bea.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    expect(host.seats()).to_contain_text(["Ada", "Bea", "Cy", "Dov"])
    host.button("Start the draft").click()

    # The last card of a pack is taken unasked.
    taken = {friend: set() for friend in everyone}
    for round_, pick in [(round_, pick) for round_ in (1, 2) for pick in range(1, 5)]:
        if (round_, pick) == (1, 3):
            dov.await_pack(1, 3)
            pack = dov.names(".pack")
            dov.page.close()
            expect(host.page.get_by_role("listitem").filter(has_text="Dov")).to_contain_text("Away")
            dov.open(link)
            dov.await_pack(1, 3)
            assert dov.names(".pack") == pack
        for friend in everyone:
            taken[friend].add(friend.pick(round_, pick))

    for friend in everyone:
        expect(friend.page.locator(IN_DECK)).to_have_count(10)
        assert taken[friend] < set(friend.names(IN_DECK))
    picks = {friend: friend.names(IN_DECK) for friend in everyone}
    assert len({name for names in picks.values() for name in names}) == 40
    bea.page.locator(IN_DECK).first.tap()
    bea.button("Leave it out").tap()
    expect(bea.button("Ready to play")).to_be_disabled()
    bea.button("Suggest").tap()
    for friend in everyone:
        friend.button("Ready to play").click()

    for friend in everyone:
        assert set(friend.hand()) <= set(picks[friend])
    dov.page.close()
    for friend in (host, bea, cy):
        friend.play_on(moves=2)
    dov.open(link)
    assert set(dov.hand()) <= set(picks[dov])
    dov.play_on(moves=2)
    assert [friend.await_end() for friend in everyone] == [2, 2, 2, 2]

    expect(cy.button("Rematch")).to_have_count(0)
    host.button("Rematch").click()
    expect(cy.table()).not_to_have_attribute("data-status", "over")
    assert set(cy.hand()) <= set(picks[cy])


def test_one_person_drafts_by_keyboard_and_plays_three_bots(player):
    you = Friend(player.page.context, "Player")
    page = you.page = player.page
    you.button("Play with bots").click()
    expect(you.seats()).to_contain_text(["You", "Bot", "Bot", "Bot"])
    you.set("Turns", "5")
    you.button("Start the draft").click()
    you.await_pack(1, 1)
    page.keyboard.press("Enter")
    you.pack().first.dblclick()
    page.reload()
    you.await_pack(1, 1)
    expect(page.locator("[data-take]")).to_be_disabled()

    for round_, pick in [(round_, pick) for round_ in (1, 2, 3) for pick in range(1, 15)]:
        you.await_pack(round_, pick)
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")

    expect(page.locator(LEFT_OUT)).to_have_count(15)
    suggested = you.names(IN_DECK)
    for _ in range(2):
        page.locator(LEFT_OUT).first.click()
    expect(page.get_by_role("list", name="Your deck").get_by_role("listitem")).to_have_count(32)
    you.button("Suggest").click()
    expect(page.locator(IN_DECK)).to_have_count(30)
    assert you.names(IN_DECK) == suggested

    you.button("Export").click()
    expect(page.get_by_label("ydke://")).to_have_value(re.compile("^ydke://"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as .ydk").click()
    main = download.value.path().read_text().split("#main")[1].split("#extra")[0]
    assert len(main.split()) == 30
    you.button("Close").click()

    you.button("Ready to play").click()
    assert set(you.hand()) <= set(suggested)
    you.play_on(moves=3)
    assert you.await_end() > 0
    expect(you.button("Rematch")).to_be_visible()


def test_two_friends_play_as_a_team_against_the_horde(party):
    host, link = party.host("Ada", "Team up on the Horde")
    bea = party.guest("Bea", link, PHONE)
    host.button("Choose decks").click()
    bea.page.get_by_role("radiogroup", name="Your deck").locator("label").nth(2).tap()
    expect(bea.page.get_by_role("radio").nth(2)).to_be_checked()
    expect(bea.page.get_by_role("heading", name=builtin.decks()[2].deck.name)).to_be_visible()
    deck = bea.names(".spread")
    for friend in (host, bea):
        friend.button("Ready to play").click()

    assert set(bea.hand()) <= set(deck)
    for friend in (host, bea):
        friend.play_on(moves=1)
    for friend in (host, bea):
        assert friend.await_end() == 1
        expect(friend.page.get_by_text("The Horde wins").first).to_be_visible()
        expect(friend.page.locator(".last-chance")).to_contain_text(re.compile("been won|no way"))


def test_the_host_runs_the_lobby_and_a_restart_loses_no_seat(party):
    host, link = party.host("Ada")
    assert host.page.get_by_alt_text("QR code of this room").evaluate("code => code.decode().then(() => true)")
    expect(host.page.get_by_alt_text("host’s rights")).to_have_count(0)

    bea = party.friend("ada", link)
    bea.give_name()
    expect(bea.page.get_by_role("alert")).to_contain_text("taken")
    bea.name = "Bea"
    bea.give_name()
    expect(bea.page.get_by_text("Waiting for Ada to start")).to_be_visible()
    expect(bea.page.get_by_role("combobox")).to_have_count(0)
    expect(bea.button("Host from your phone")).to_have_count(0)

    names = [card.name for card in builtin.cubes()[0].cards[:60]]
    host.button("Bring a cube").click()
    host.page.get_by_label("Or paste").fill("\n".join([*names, names[0], "No Such Card Anywhere"]))
    host.button("Use this cube").click()
    expect(bea.page.get_by_role("group", name="About this cube")).to_contain_text(re.compile("repeat.*unknown", re.S))
    expect(bea.page.get_by_role("group", name="About this cube")).to_contain_text("is automatic", timeout=90_000)
    expect(host.page.get_by_role("alert")).to_contain_text(re.compile("60.*180|180.*60"))
    expect(host.button("Start the draft")).to_be_disabled()
    host.page.get_by_role("alert").get_by_role("button").first.click()

    for _ in range(2):
        host.seats().nth(1).get_by_role("button").first.click()
    bea.button("Just watch").click()
    expect(host.page.get_by_text("1 spectator")).to_be_visible()
    host.button("Start the draft").click()
    expect(bea.page.get_by_text("Packs and picks are secret")).to_be_visible()

    taken = host.pick(1, 1)
    host.await_pack(1, 2)
    party.hall.stop()
    expect(host.page.get_by_text("Reconnecting")).to_be_visible()
    party.hall.start()
    expect(host.page.get_by_text("Reconnecting")).to_have_count(0)
    host.pick(1, 2)
    expect(host.page.get_by_role("list", name="Your picks").get_by_role("listitem")).to_have_count(2)
    expect(host.page.get_by_role("list", name="Your picks")).to_contain_text(taken)


def test_someone_who_is_away_is_waited_for_until_the_host_lets_a_bot_stand_in(party):
    host, link = party.host("Ada")
    bea = party.guest("Bea", link, PHONE)
    host.button("Start the draft").click()
    bea.await_pack(1, 1)
    pack = bea.names(".pack")
    bea.page.close()
    away = host.page.get_by_role("complementary", name="Who is away")
    expect(away).to_contain_text("Bea is away")
    away.get_by_role("button", name="Wait").click()
    bea.open(link)
    bea.await_pack(1, 1)
    assert bea.names(".pack") == pack
    bea.page.close()
    host.button("Let a bot stand in").click()
    expect(host.page.get_by_role("listitem").filter(has_text="Bea")).to_contain_text("Stand-in")
    bea.open(link)
    expect(bea.page.get_by_text(re.compile(r"Your picks \([1-9]"))).to_be_visible()
    expect(host.page.get_by_text("Stand-in")).to_have_count(0)


def test_the_hosts_code_is_drawn_and_its_link_gives_a_phone_the_hosts_seat(party):
    host, link = party.host("Ada")
    host.button("Host from your phone").click()
    code = host.page.get_by_alt_text("host’s rights")
    assert code.evaluate("code => code.decode().then(() => code.width)") > 200
    # tests/server/test_sharing.py shows that this is the link in the code.
    phone = party.friend("Ada’s phone", f"{party.hall.host_link}?room={link.rpartition('/')[2]}", PHONE)
    expect(phone.page.get_by_text("You · Host")).to_be_visible()
    expect(phone.page).to_have_url(link)
    phone.set("Bots", "Hard")
    expect(host.page.get_by_text("They think ahead")).to_be_attached()


def test_the_pick_timer_runs_out_and_a_name_full_of_markup_stays_text(party):
    name = "<img src=x>&amp;{0}"
    host, link = party.host(name)
    settings = {"name": name, "settings": {"pick_seconds": 5}, "start": True}
    post = "wish => fetch('/api/rooms', {method: 'POST', headers: {'Content-Type': 'application/json'}, body: wish})"
    room = host.page.evaluate(f"{post}.then(reply => reply.json())", json.dumps(settings))["room"]
    host.page.goto(f"{link.rpartition('/')[0]}/{room}")
    expect(host.page.get_by_role("timer")).to_be_visible()
    told = host.page.get_by_role("status").filter(has_text="Time ran out").text_content()
    expect(host.page.get_by_role("list", name="Your picks")).to_contain_text(re.search("so (.*) was picked", told)[1])
    host.button("The room").click()
    expect(host.seats().first).to_contain_text(name)


def test_the_policy_stops_markup_and_scripts_that_are_not_the_pages_own(party):
    visitor = party.friend("Nobody", party.hall.public_url)
    with pytest.raises(Error, match="TrustedHTML"):
        visitor.page.evaluate("document.body.innerHTML = '<b>bold</b>'")
    with pytest.raises(Error, match=r"Content Security Policy|TrustedScript"):
        visitor.page.add_script_tag(content="document.title = 'run'")
    visitor.faults.clear()


def test_a_lobby_that_nobody_can_reach_offers_to_open_and_can_be_found_again(player):
    player.button("Invite friends").click()
    player.page.get_by_label("Your name").fill("Ada")
    player.button("Open the room").click()
    expect(player.button("Open to my network")).to_be_visible()
    room = player.page.url

    player.page.get_by_role("link", name="Duelhall").click()
    player.page.get_by_role("link", name="Carry on your SCRY lobby").click()
    expect(player.page).to_have_url(room)
    expect(player.page.get_by_text("You · Host")).to_be_visible()


def test_a_page_that_wakes_from_a_sleep_connects_afresh(party):
    host, _ = party.host("Ada")
    with host.page.expect_websocket() as opened:
        host.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 3_600_000; }")
    assert opened.value.url.endswith("/socket")
    expect(host.page.get_by_text("Reconnecting")).to_have_count(0)
    host.button("Add a bot").click()
    expect(host.seats()).to_contain_text(["You · Host", "Bot"])
