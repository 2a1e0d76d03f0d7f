import re

from playwright.sync_api import expect

from duelhall.formats.solitaire.settings import DESCRIPTIONS


def test_build_a_horde_share_it_and_play_it(player):
    page = player.page

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    page.get_by_role("link", name="Builder").click()
    page.get_by_role("link", name="New Horde").click()
    page.get_by_label("The Horde’s name").fill("Dusk")
    page.locator(".chip", has_text="DARK").click()
    page.get_by_label("Size", exact=True).fill("60")
    press("Generate a Horde")
    expect(page.get_by_label("DARK: 60")).to_be_visible()
    expect(page.get_by_label("Expected sizes")).to_contain_text("For 5.0 of 5 monsters")

    press("Cards")
    page.get_by_label("Search the cards").fill("exiled force")
    page.get_by_role("button", name="Add Exiled Force").press("Enter")
    expect(page.get_by_label("Poor fits")).to_contain_text("a cost that the Horde never pays")

    press("Settings")
    # In one call, since there are some sixty values.
    explained = page.evaluate("""async () => {
        const said = [];
        for (const input of document.querySelectorAll(".settings [type=radio]")) {
            input.click();
            await new Promise((done) => setTimeout(done));
            said.push([input.name, input.closest("fieldset").querySelector("p").innerText]);
        }
        return said;
    }""")
    assert explained == [[it.key, each.meaning] for it in DESCRIPTIONS if not it.names_cards for each in it.choices]
    for label in ("Siege only", "To suit"):
        page.locator(".chip", has_text=label).click()
    page.get_by_role("group", name="Waived costs").get_by_text("Exiled Force").click()
    expect(page.get_by_label("Poor fits")).to_contain_text("None")

    press("Share")
    page.goto(page.get_by_label("A web address").input_value())
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_label("The Horde’s name")).to_have_value("Dusk")
    expect(page.get_by_label("DARK: 60")).to_be_visible()
    press("Play it")
    expect(page).to_have_url(re.compile("#/game/"))
    [game] = [
        it for it in page.request.get(page.url.split("#")[0] + "api/home").json()["unfinished"] if it["horde"] == "Dusk"
    ]
    assert game["shields"] == 10
    assert player.settle() == "move"
    player.end_turn()
    expect(page.locator(".table")).to_contain_text("attacks you directly")
