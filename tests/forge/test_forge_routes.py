from dataclasses import asdict

import pytest
from fastapi.testclient import TestClient

from duelhall.cards.importing import import_file
from duelhall.server.forge.examples import EXAMPLES
from duelhall.server.web.app import create_app
from duelhall.text.rulings import demotions
from tests.cards.invented import write_json, yugi

MOTH = {"name": "Ember Moth", "kinds": ["spell", "normal"], "text": "Inflict 650 damage to your opponent."}
RIDDLE, RAIGEKI = 11110000, 12580477


@pytest.fixture
def client(home):
    with TestClient(create_app(home), base_url="http://127.0.0.1", client=("127.0.0.1", 1)) as client:
        yield client


def post(client, path, **body):
    reply = client.post(f"/api/{path}", json=body)
    assert reply.status_code == 200, reply.text
    return reply.json()


def save_deck(client, card):
    lines = [{"passcode": card["passcode"], "name": card["name"], "copies": 9}]
    return post(client, "builder/lists", sheet={"use": "deck", "name": "Moths", "lines": lines}, replacing=None)["id"]


def card_of(client, deck):
    [entry] = client.get(f"/api/decks/{deck}").json()["main"]
    return entry["card"]


def test_the_preview_shows_what_is_understood_or_where_the_reading_stops(client):
    preview = post(client, "forge/preview", writing=MOTH)
    assert preview["card"]["automatic"] and "650" in preview["card"]["understood"][0]
    preview = post(client, "forge/preview", writing=MOTH | {"name": "", "text": "Draw 1 card, then yodel loudly."})
    [snag] = preview["snags"]
    assert (snag["read"], snag["rest"]) == ("Draw 1 card, then ", "yodel loudly.")
    assert "verb" in snag["reason"]
    assert preview["faults"] == ["The card needs a name, with a letter in it."]


def test_each_example_is_automatic_and_can_be_saved(client):
    for label, design in EXAMPLES.items():
        assert post(client, "forge/cards", writing=asdict(design))["card"]["automatic"], label


def test_a_card_is_found_and_listed_then_changed_in_its_lists_and_outlasts_its_deletion_there(client):
    card = post(client, "forge/cards", writing=MOTH)["card"]
    found = post(client, "builder/search", filter={"own": True}, collection=None, settings={}, start=0)["cards"]
    assert [it["card"] for it in found] == client.get("/api/cards?q=ember moth").json() == [card]
    deck = save_deck(client, card)
    changed = post(client, "forge/cards", writing=MOTH | {"text": "Gain 70 LP."}, replacing=card["passcode"])
    assert changed["lists"] == ["Moths"]
    assert client.get("/api/forge").json()["cards"] == [changed["card"]] == [card_of(client, deck)]
    typed = client.post("/api/decks", content="9 ember moth").json()["summary"]["id"]
    client.delete(f"/api/forge/cards/{changed['card']['passcode']}")
    assert client.get("/api/forge").json()["cards"] == []
    assert card_of(client, deck) == card_of(client, typed) == changed["card"]


@pytest.mark.parametrize(("name", "cause"), [("BATTLE OX", "is a printed card"), ("ember moth", "already")])
def test_a_name_that_is_taken_is_refused(client, name, cause):
    card = post(client, "forge/cards", writing=MOTH)["card"]
    reply = client.post("/api/forge/cards", json={"writing": MOTH | {"name": name}})
    assert reply.status_code == 400 and cause in reply.json()["message"]
    assert client.get("/api/forge").json()["cards"] == [card]


@pytest.mark.parametrize("held_by_a_ruling", [False, True])
def test_a_rewording_makes_a_card_automatic_travels_and_is_reverted(client, tmp_path, held_by_a_ruling):
    held = min(demotions.by_passcode())
    passcode, text = (held, "Gain 10 LP.") if held_by_a_ruling else (RIDDLE, "Ask a riddle.")
    import_file(write_json(tmp_path / "cards.json", [yugi(passcode, "Riddle", "Normal Spell", text)]))
    printed = client.get(f"/api/forge/wordings/{passcode}").json()["printed"]
    assert not printed["automatic"]
    post(client, "forge/cards", writing={"passcode": passcode, "text": "Gain 20 LP."})
    deck = save_deck(client, printed)
    card = card_of(client, deck)
    assert (card["origin"], card["automatic"], card["passcode"]) == ("reworded", True, passcode)
    shared = post(client, "builder/share", **client.get(f"/api/builder/lists/deck/{deck}").json()["sheet"])
    assert "Other programs know only printed cards" in shared["notes"][0]

    client.delete(f"/api/forge/cards/{passcode}")
    assert card_of(client, deck) == printed
    assert client.post("/api/decks", content=shared["link"]).json()["main"][0]["card"] == card


def test_a_link_says_which_cards_it_leaves_out(client):
    lines = [{"passcode": 5053103, "name": "Battle Ox"}, {"passcode": RIDDLE, "name": "Riddle", "copies": 2}]
    shared = post(client, "builder/share", use="deck", name="Half", lines=lines)
    assert "leave out 2 cards" in shared["notes"][0] and "2x Riddle" in shared["file"]


def edit(client, card, **facts):
    return post(client, "forge/cards", writing=MOTH | facts, replacing=card["passcode"])


def opened(client, deck):
    return client.get(f"/api/builder/lists/deck/{deck}").json()["sheet"]


def test_an_unsaved_deck_follows_an_edit_and_outlasts_a_deletion(client):
    card = post(client, "forge/cards", writing=MOTH)["card"]
    changed = edit(client, card, name="Ash Moth")["card"]
    assert card_of(client, save_deck(client, card)) == changed
    client.delete(f"/api/forge/cards/{changed['passcode']}")
    deck = save_deck(client, card)
    client.delete(f"/api/forge/deleted/{changed['passcode']}")
    assert client.get("/api/forge").json()["deleted"] == []
    assert card_of(client, deck) == changed


def test_an_open_deck_and_a_deleted_one_follow_an_edit(client):
    card = post(client, "forge/cards", writing=MOTH)["card"]
    deck, deleted = save_deck(client, card), save_deck(client, card)
    base = opened(client, deck)
    client.delete(f"/api/builder/lists/{deleted}")
    changed = edit(client, card, text="Gain 70 LP.")["card"]
    assert post(client, "builder/lists", sheet=base | {"name": "New"}, replacing=deck, base=base)["other"] is None
    client.post(f"/api/builder/deleted/{deleted}")
    assert card_of(client, deck) == card_of(client, deleted) == changed


def test_a_card_that_was_changed_meanwhile_is_not_overwritten_unasked(client):
    card = post(client, "forge/cards", writing=MOTH)["card"]
    theirs = edit(client, card, text="Gain 70 LP.")["card"]
    assert edit(client, card, name="Ash Moth") == {"card": theirs, "lists": [], "saved": False}
    assert client.get(f"/api/forge/cards/{card['passcode']}").json() == theirs
    mine = edit(client, theirs, name="Ash Moth")["card"]
    assert client.get("/api/forge").json()["cards"] == [mine]


def test_nor_is_a_rewording(client):
    theirs = post(client, "forge/cards", writing={"passcode": RAIGEKI, "text": "Gain 1 LP."})["card"]
    mine = {"passcode": RAIGEKI, "text": "Gain 2 LP."}
    assert post(client, "forge/cards", writing=mine) == {"card": theirs, "lists": [], "saved": False}
    assert post(client, "forge/cards", writing=mine, seen=theirs["key"])["card"]["text"] == "Gain 2 LP."


def test_a_deleted_card_is_brought_back_unless_its_name_is_taken(client):
    card = post(client, "forge/cards", writing=MOTH)["card"]
    client.delete(f"/api/forge/cards/{card['passcode']}")
    assert client.get("/api/cards?q=ember moth").json() == []
    other = post(client, "forge/cards", writing=MOTH | {"text": "Gain 70 LP."})["card"]
    assert "already" in client.post(f"/api/forge/deleted/{card['passcode']}").json()["message"]
    other = edit(client, other, name="Ash Moth")["card"]
    client.post(f"/api/forge/deleted/{card['passcode']}")
    overview = client.get("/api/forge").json()
    assert (overview["cards"], overview["deleted"]) == ([other, card], [])


def test_the_forge_shows_a_friends_rewording_which_holds_until_it_is_dropped(client):
    words = {"passcode": RAIGEKI, "text": "Gain 1 LP.", "pendulum_text": ""}
    sheet = {"use": "deck", "name": "Theirs", "lines": [{"passcode": RAIGEKI, "name": "Raigeki", "writing": words}]}
    deck = post(client, "builder/lists", sheet=sheet, replacing=None)["id"]
    mine = post(client, "forge/cards", writing=words | {"text": "Gain 2 LP."})["card"]
    save_deck(client, mine)
    [theirs] = client.get(f"/api/forge/wordings/{RAIGEKI}").json()["in_lists"]
    assert (theirs["list_name"], theirs["card"]["text"]) == ("Theirs", "Gain 1 LP.")
    assert card_of(client, deck) == theirs["card"]
    client.delete(f"/api/forge/wordings/{RAIGEKI}/{deck}")
    assert card_of(client, deck) == mine


def test_a_generated_horde_keeps_the_custom_cards_of_the_last(client):
    card = post(client, "forge/cards", writing=MOTH)["card"]
    lines = [{"passcode": card["passcode"], "name": "", "copies": 2}, {"passcode": RAIGEKI, "name": ""}]
    made = post(client, "builder/generate", dials={}, collection=None, settings={}, lines=lines)["sheet"]["lines"]
    copies = {line["name"]: line["copies"] for line in made}
    assert (copies["Ember Moth"], sum(copies.values())) == (2, 102)
