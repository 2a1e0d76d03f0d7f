"""The hint for a pick."""

from playwright.sync_api import expect

from tests.browser.party import Friend


def test_a_hint_chooses_a_card_and_says_why_until_another_is_chosen(player):
    you = Friend(player.page.context, "Player")
    page = you.page = player.page
    you.button("Play with bots").click()
    you.button("Start the draft").click()
    you.await_pack(1, 1)
    reason, chosen = page.locator(".late"), page.locator(".pack [aria-pressed=true]")

    you.button("Hint").click()
    name = chosen.locator(".card-name").text_content()
    expect(reason).to_contain_text(name)
    page.locator(".pack [aria-pressed=false]").first.click()
    expect(reason).to_be_empty()

    you.button("Hint").click()
    page.keyboard.press("Enter")
    you.await_pack(1, 2)
    expect(page.get_by_label("Your picks")).to_contain_text(name)
    expect(reason).to_be_empty()
