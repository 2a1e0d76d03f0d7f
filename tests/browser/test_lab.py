"""A comparison in the lab, from its first game to a replay."""

from playwright.sync_api import expect

from tests.browser.tour import Tour


def test_a_comparison_is_watched_stopped_exported_and_replayed(player, hall):
    page = player.page
    expect(page.get_by_role("radiogroup", name="How hard?")).to_contain_text("Bot wins")
    page.get_by_role("link", name="Lab", exact=True).click()
    player.button("Compare with another").click()
    page.get_by_role("group", name="Variant B").get_by_label("Horde").select_option(label="The Titans")
    player.button("10,000").click()
    player.button("Run").click()
    results = page.get_by_role("region", name="Results")
    # A study has low priority, so on a busy machine its first games are slow to come.
    results.get_by_role("link", name="The Titans").click(timeout=120_000)
    expect(results.get_by_role("heading", level=1)).to_have_text("B · Spellcasters against The Titans")
    results.get_by_role("button", name="Stop").click()
    with page.expect_download() as download:
        results.get_by_role("link", name="Games as CSV").click()
    assert '"The Titans","heuristic",0,' in download.value.path().read_text(encoding="utf-8-sig")

    game = results.get_by_role("link", name="Game 0:")
    turns = game.inner_text().strip()
    game.click()
    expect(page.get_by_role("region", name="Replay")).to_contain_text(f"Turn 1 of {turns}")
    page.get_by_role("link", name="Leave").click()
    expect(results).to_contain_text("Stopped early")
    tour = Tour(player, hall)
    tour.scan(".plot")
    assert tour.faults == []
