"""A finished game: its replay, its file and its challenge."""

from playwright.sync_api import expect

from tests.history.games import begun, play


def test_a_finished_game_is_replayed_exported_brought_back_and_sent_as_a_challenge(player, hall):
    page, sitter = player.page, begun(hall.home)
    play(sitter, 1, 10)
    sitter.table.save.close()
    row = page.get_by_role("listitem").filter(has_text="A deck against A Horde")

    def link(name, within=page):
        return within.get_by_role("link", name=name, exact=True)

    link("History").click()
    tallies = page.get_by_label("Against each Horde").get_by_role("listitem")
    expect(tallies.filter(has_text="A Horde")).to_contain_text("0 won · 1 lost")
    with page.expect_download() as download:
        link("Export", row).click()
    link("Challenge", row).click()
    challenge = page.get_by_label("The challenge as text").input_value()
    page.keyboard.press("Escape")
    row.get_by_label("Delete").click()
    player.button("Yes, delete it").click()
    expect(row).to_have_count(0)

    page.get_by_label("Open a replay").set_input_files(download.value.path())
    replay, story = page.get_by_role("region", name="Replay"), page.locator(".table-story")
    expect(replay).to_contain_text("Turn 1 of")
    page.keyboard.press("End")
    expect(replay).to_contain_text("Defeat")
    expect(story).to_contain_text(sitter.log[-1])
    page.keyboard.press("Home")
    page.get_by_label("Forward a turn").click()
    expect(replay).to_contain_text("Turn 2 of")
    page.keyboard.press("ArrowLeft")
    expect(replay).to_contain_text("Turn 1 of")
    replay.get_by_label("Play", exact=True).click()
    expect(replay).not_to_contain_text("Turn 1 of")

    link("Leave").click()
    player.button("Take a challenge").click()
    page.get_by_label("Paste what your friend sent you").fill(f"Beat this: {challenge}")
    player.button("See the challenge").click()
    player.button("Accept the challenge").click()
    expect(page.locator(".table[data-status=move]")).to_be_visible()
