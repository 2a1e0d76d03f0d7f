"""A finished game: its replay, its file and its challenge."""

from playwright.sync_api import expect

from duelhall.server.hall import Hall
from duelhall.server.messages import NewGame
from tests.history.games import play
from tests.server.sitting import Sitter


def test_a_finished_game_is_replayed_exported_brought_back_and_sent_as_a_challenge(newcomer, home, monkeypatch):
    monkeypatch.setenv("DUELHALL_SEED", "history")
    hall, page = Hall(home), newcomer.page
    sitter = Sitter(home, hall.new_game(NewGame(hall.decks()[0].id, "wild", {})).id)
    play(sitter, 1, 14)
    sitter.table.save.close()

    def link(name):
        return page.get_by_role("link", name=name, exact=True)

    link("History").click()
    expect(page.get_by_label("Against each Horde")).to_contain_text("0 won · 1 lost")
    with page.expect_download() as download:
        link("Export").click()
    link("Challenge").click()
    challenge = page.get_by_label("The challenge as text").input_value()
    page.keyboard.press("Escape")
    page.get_by_label("Delete").click()
    newcomer.button("Yes, delete it").click()
    expect(page.get_by_text("No finished games yet")).to_be_visible()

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

    link("History").click()
    newcomer.button("Take a challenge").click()
    page.get_by_label("Paste what your friend sent you").fill(f"Beat this: {challenge}")
    newcomer.button("See the challenge").click()
    newcomer.button("Accept the challenge").click()
    expect(page.locator(".table[data-status=move]")).to_be_visible()
