from dataclasses import asdict

import pytest
from fastapi.testclient import TestClient

from duelhall.cards.importing import import_file
from duelhall.server.forge.examples import EXAMPLES
from duelhall.server.web.app import create_app
from duelhall.text import rulings
from tests.cards.invented import write_json, yugi

MOTH = {"name": "Ember Moth", "kinds": ["spell", "normal"], "text": "Inflict 650 damage to your opponent."}
RIDDLE = 11110000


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
    passcode, text = (min(rulings.by_passcode()), "Gain 10 LP.") if held_by_a_ruling else (RIDDLE, "Ask a riddle.")
    import_file(write_json(tmp_path / "cards.json", [yugi(passcode, "Riddle", "Normal Spell", text)]))
    printed = client.get(f"/api/forge/printed/{passcode}").json()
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
