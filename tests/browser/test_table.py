"""The table, with built-in cards. Decks of a few names make the opening hand sure, whatever the shuffle."""

from playwright.sync_api import expect

from tests.browser.player import HORDE_MONSTERS, OFF, YOUR_MONSTERS

ELVES = "40 Gemini Elf"
OFF_SCREEN = """() => [...document.querySelectorAll(".piece, .pile, .question .button, .life-points")]
    .map(part => [part.ariaLabel ?? part.textContent, part.getBoundingClientRect()])
    .filter(([, box]) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
    .map(([name]) => name)"""


def sit_down(player, cards, **settings):
    player.bring("test.txt", cards)
    player.choose(0, siege_boost=OFF, **settings)
    player.start()


def table(player):
    """All that a player can see of the game."""
    player.settle()
    labels = player.page.locator(".piece > [role=img], .pile").evaluate_all(
        "parts => parts.map(part => part.ariaLabel)"
    )
    return labels, player.life_points(), player.page.get_by_role("log").inner_text()


def assert_fits(page):
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
        page.viewport_size["width"],
        page.viewport_size["height"],
    ]
    page.wait_for_function("() => document.getAnimations().length === 0")
    assert page.evaluate(OFF_SCREEN) == []


def test_a_tribute_summon_cancelled_half_way_costs_nothing(player):
    sit_down(player, "24 Gemini Elf\n16 Blue-Eyes White Dragon")
    while not (dragons := [card for card in player.read(".hand [data-verbs~=summon]") if card["level"] == 8]) or (
        len(player.read(YOUR_MONSTERS)) < 3
    ):
        elves = [card for card in player.read(".hand [data-verbs~=summon]") if card["level"] == 4]
        if elves:
            player.play(elves[0], "summon")
        assert player.end_turn() == "move"
    before = table(player)

    assert player.play(dragons[0], "summon") == "cards"
    player.tap(player.read(YOUR_MONSTERS)[0])
    expect(player.page.locator(".yours .is-selected")).to_have_count(1)
    player.button("Cancel").click()
    assert table(player) == before

    player.play(dragons[0], "summon")
    player.finish_move()
    assert [monster["atk"] for monster in player.read(YOUR_MONSTERS)].count(3000) == 1
    expect(player.page.locator('[data-pile="0 grave"]')).not_to_have_text("GY 0")


def test_undo_takes_a_move_back(player):
    sit_down(player, ELVES)
    before = table(player)
    expect(player.button("Undo")).to_be_disabled()
    player.summon_best()
    expect(player.page.locator(YOUR_MONSTERS)).to_have_count(1)

    player.button("Undo").click()

    assert table(player) == before


def test_a_reload_and_a_restart_both_resume_the_game(player, hall):
    page = player.page
    sit_down(player, ELVES)
    player.take_turn()
    before = table(player)

    page.reload()
    assert table(player) == before

    hall.stop()
    expect(page.get_by_role("alert")).to_contain_text("Your game is saved")
    hall.start()
    assert table(player) == before
    assert player.take_turn() == "move"

    later = table(player)
    page.get_by_role("link", name="Duelhall").click()
    page.get_by_role("link", name="Resume").click()
    assert table(player) == later


def test_a_trap_is_sprung_in_the_hordes_turn(player):
    sit_down(player, "40 Mirror Force")
    player.play(player.read(".hand .piece")[0], "set")
    assert player.press("end") == "chain"
    expect(player.page.locator(".attack")).to_contain_text("direct")
    expect(player.page.locator(HORDE_MONSTERS)).to_have_count(1)

    player.press("activate")

    assert player.finish_move() == "move"
    expect(player.page.locator(HORDE_MONSTERS)).to_have_count(0)
    assert player.life_points() == 8000


def test_a_game_is_played_by_keyboard_alone(player):
    page = player.page
    player.bring("test.txt", ELVES)
    player.choose(0, siege_boost=OFF)
    player.button("Play$").press("Enter")

    def keys(*names):
        for name in names:
            player.settle()
            page.keyboard.press(name)
        return player.settle()

    keys("ArrowRight", "ArrowRight")
    expect(page.locator(".hand .piece").nth(1)).to_be_focused()
    keys("Enter")
    expect(player.button("Summon")).to_be_focused()
    keys("Escape")
    expect(page.locator(".hand .piece").nth(1)).to_be_focused()
    keys("Enter", "Enter")
    expect(page.locator(YOUR_MONSTERS)).to_have_count(1)
    keys("u")
    expect(page.locator(YOUR_MONSTERS)).to_have_count(0)

    if keys("Enter", "Enter", "e", "b", "Enter", "Enter") == "cards":
        keys("Enter")
    expect(page.get_by_role("log")).to_contain_text("Gemini Elf beats")


def test_the_first_game_teaches_and_waits_for_the_reader(player):
    page = player.page
    player.bring("test.txt", ELVES)
    player.start(tips=True)
    tip = page.get_by_role("complementary", name="Tip")
    expect(tip).to_contain_text("Break every Shield")
    player.summon_best()
    expect(tip).to_contain_text("end your turn")

    player.button("End turn").click()
    expect(tip).to_contain_text("The Horde Swarms")
    expect(page.locator(".playback")).to_contain_text("paused")
    expect(page.locator(HORDE_MONSTERS)).to_have_count(0)
    player.button("Got it").click()
    expect(page.locator(HORDE_MONSTERS).first).to_be_visible()

    player.finish_move()
    player.button("No more tips").click()
    expect(tip).to_have_count(0)


def test_conceding_ends_the_game(player):
    player.start()
    player.button("Menu").click()
    player.button("Concede").click()
    player.button("Yes, concede").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("Defeat")


def test_the_table_fits_a_phone_and_a_laptop_with_ten_shields_and_a_big_hand(phone_player):
    player, page = phone_player, phone_player.page
    sit_down(player, "40 Pot of Greed", shields=10)
    for _ in range(5):
        player.play(player.read(".hand .piece")[-1], "activate")
        player.finish_move()
    expect(page.locator(".hand .piece")).to_have_count(10)
    expect(page.locator("[data-shield]")).to_have_count(10)

    for width, height in [(390, 844), (390, 664), (844, 390), (1366, 768), (1366, 640), (1920, 1080)]:
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page)


def test_artwork_takes_the_emblems_place_only_where_there_is_some(player):
    page = player.page
    sit_down(player, ELVES)
    expect(page.locator(".hand .card-emblem")).to_have_count(5)

    picture = page.screenshot(type="jpeg", clip={"x": 0, "y": 0, "width": 60, "height": 60})
    page.route("**/art/*", lambda route: route.fulfill(body=picture, content_type="image/jpeg"))
    page.reload()

    expect(page.locator(".hand .card-picture")).to_have_count(5)
    expect(page.locator(".hand .card-emblem")).to_have_count(0)
