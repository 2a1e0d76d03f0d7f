import re

from playwright.sync_api import expect

from duelhall.cards.importing import import_file
from tests.cards.invented import write_json, yugi


def test_type_a_card_try_it_and_put_it_in_a_deck_then_reword_another(newcomer, home, tmp_path):
    page, name = newcomer.page, "<b>Moth</b> & Co"
    text, understood = page.get_by_role("textbox", name="Effect"), page.get_by_label("How it is understood")

    page.get_by_role("link", name="Forge").click()
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Monster, Spell or Trap").get_by_text("Spell").click()
    text.fill("Yodel 650 times.")
    expect(understood.locator("mark")).to_have_text("Yodel 650 times.")
    expect(understood).to_contain_text("What could stand here")
    text.fill("Inflict 650 damage to your opponent.")
    expect(understood).to_contain_text("your opponent takes 650 damage")

    text.press("Control+Enter")
    assert newcomer.settle() == "move"
    [card] = newcomer.read(".hand .piece:has(.card-origin)")
    newcomer.play(card, "activate")
    newcomer.finish_move()
    expect(page.get_by_label("Rival’s field")).to_contain_text("7350")

    page.get_by_role("link", name="Back to the Forge").click()
    expect(text).to_have_value("Inflict 650 damage to your opponent.")
    newcomer.button("Try it").click()
    page.get_by_role("link", name="Carry on with it").click()
    expect(page.get_by_label("Rival’s field")).to_contain_text("7350")
    page.get_by_role("link", name="Back to the Forge").click()
    newcomer.button("Try it").click()
    newcomer.button("Replace it with a new one").click()
    expect(page.get_by_label("Rival’s field")).to_contain_text("8000")
    page.get_by_role("link", name="Back to the Forge").click()
    newcomer.button("Put it in").click()
    page.get_by_role("link", name="New deck").click()
    expect(page.get_by_label("List", exact=True)).to_contain_text(re.compile(rf"{name}\s+Custom"))

    import_file(write_json(tmp_path / "cards.json", [yugi(11110000, "Riddle", "Normal Spell", "Ask a riddle.")]), home)
    page.get_by_label("Search the cards").fill("riddle")
    page.get_by_label("Read Riddle").click()
    page.goto(page.get_by_role("link", name="Reword it").evaluate("link => link.href"))
    expect(understood.locator("mark")).to_have_text("Ask a riddle.")
    text.fill("Gain 20 LP.")
    newcomer.button("Save").click()
    expect(page.get_by_label("Your cards").get_by_role("link", name="Riddle")).to_contain_text("Reworded")
    newcomer.button("Go back to the printed words").click()
    newcomer.button("Drop it").click()
    expect(text).to_have_value("Ask a riddle.")
