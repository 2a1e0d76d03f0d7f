import pytest
from fastapi.testclient import TestClient

from duelhall.builder.searching import PAGE
from duelhall.cards.shelf import Shelf
from duelhall.server.builder import editor
from duelhall.server.web.app import create_app

OX = {"passcode": 5053103, "name": "Battle Ox", "copies": 40, "side": False, "writing": None}
OXEN = {"use": "horde", "name": "Oxen", "lines": [OX], "settings": {"shields": 2}}


@pytest.fixture
def client(home):
    with TestClient(create_app(home), base_url="http://127.0.0.1", client=("127.0.0.1", 1)) as client:
        yield client


def post(client, path, **body):
    reply = client.post(f"/api/builder/{path}", json=body)
    assert reply.status_code == 200, reply.text
    return reply.json()


def save(client, sheet, replacing=None):
    return post(client, "lists", sheet=sheet, replacing=replacing)["id"]


def search(client, collection=None, start=0, **wanted):
    """A whole page, asked for as the builder does."""
    cards, found = [], {"next": start, "still_wanted": PAGE}
    while most := found["still_wanted"]:
        found = post(
            client, "search", filter=wanted, collection=collection, settings={}, start=found["next"], most=most
        )
        cards += found["cards"]
    return found | {"cards": cards}


def test_a_saved_horde_is_offered_and_played_with_its_settings(client):
    horde = save(client, OXEN)
    [offered] = [it for it in client.get("/api/home").json()["hordes"] if it["id"] == horde]
    assert (offered["name"], offered["size"], offered["settings"]) == ("Oxen", 40, {"shields": 2})
    game = {"deck": "dragons", "horde": horde, "settings": {}}
    assert "soon runs out" in " ".join(client.post("/api/outlook", json=game).json()["warnings"])
    assert client.post("/api/games", json=game).json()["shields"] == 2


@pytest.mark.parametrize("use", ["horde", "deck", "cube", "collection"])
def test_an_edited_list_keeps_its_id_and_its_unknown_cards(client, use):
    unknown = {"passcode": 11110000, "name": "Moss Knight", "copies": 1, "side": False, "writing": None}
    first = save(client, OXEN | {"use": use, "settings": {}})
    edited = {"use": use, "name": "Fewer", "lines": [OX | {"copies": 1}, unknown], "settings": {}}
    assert save(client, edited, replacing=first) == first
    assert client.get(f"/api/builder/lists/{use}/{first}").json()["sheet"] == edited
    assert [(it.id, it.name, it.use) for it in Shelf().list()] == [(first, "Fewer", use)]
    # The first list, saved anew, must not land on the one that took its id.
    assert save(client, OXEN | {"use": use, "settings": {}}) != first
    client.delete(f"/api/builder/lists/{first}")
    assert [it.name for it in Shelf().list()] == ["Oxen"]


def test_every_built_in_list_opens_and_is_reviewed(client):
    items = client.get("/api/builder").json()["items"]
    assert {item["use"] for item in items} == {"horde", "deck", "cube"}
    for item in items:
        sheet = client.get(f"/api/builder/lists/{item['use']}/{item['id']}").json()["sheet"]
        review = post(client, "review", sheet=sheet, against={"horde": "dragons", "deck": "wild"}.get(item["use"]))
        assert (review["fault"], review["warnings"], review["poor_fits"]) == (None, [], []), item["id"]


def test_search_filters_and_pages(client):
    wanted = {"kinds": ["monster", "normal"], "attributes": ["EARTH"], "least_level": 3, "most_atk": 1500}
    first = search(client, order="atk", **wanted)
    cards = [it["card"] for it in first["cards"] + search(client, start=first["next"], order="atk", **wanted)["cards"]]
    assert len({card["name"] for card in cards}) == len(cards) > len(first["cards"])
    assert all(card["attribute"] == "EARTH" and card["size"] >= 3 and "normal" in card["kinds"] for card in cards)
    assert [card["atk"] for card in cards] == sorted((card["atk"] for card in cards), reverse=True)
    assert cards[0]["atk"] == 1500
    assert search(client, words="battle OX")["cards"][0]["card"]["name"] == "Battle Ox"
    assert {it["card"]["monster_type"] for it in search(client, monster_type="Fish")["cards"]} == {"Fish"}
    assert "GY" in search(client, words="axe of despair")["cards"][0]["poor_fit"]
    assert search(client, words="axe of despair", good_fits=True)["cards"] == []


def test_a_search_that_runs_out_of_time_answers_with_what_it_has_and_goes_on_from_there(client, monkeypatch):
    whole = search(client, good_fits=True)
    monkeypatch.setattr(editor, "_SEARCH_SECONDS", 0)
    first = post(client, "search", filter={"good_fits": True}, collection=None, settings={}, start=0)
    assert (first["next"], first["still_wanted"]) == (1, PAGE - len(first["cards"]))
    assert search(client, good_fits=True)["cards"] == whole["cards"]
    assert len(whole["cards"]) == PAGE


def test_a_collection_limits_the_search_and_the_generator(client):
    table = "cardname,cardq\nBattle Ox,2\nHarpie Lady,1\nBattle Ox,3\n"
    mine = save(client, client.post("/api/builder/read?use=collection&name=mine.csv", content=table).json()["sheet"])
    owned = {"Battle Ox": 5, "Harpie Lady": 1}
    assert {it["card"]["name"]: it["owned"] for it in search(client, mine)["cards"]} == owned
    lines = post(client, "generate", dials={}, collection=mine, settings={})["sheet"]["lines"]
    assert {line["name"]: line["copies"] for line in lines} == owned


@pytest.mark.parametrize("use", ["horde", "deck"])
def test_what_is_shared_reads_back(client, use):
    sheet = OXEN | {"use": use}
    shared = post(client, "share", **sheet)
    for text in (shared["file"], shared["link"]):
        assert client.post(f"/api/builder/read?use={use}", content=text).json()["sheet"]["lines"] == [OX]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"lines": []}, "is empty"),
        ({"lines": [OX | {"copies": 10**9}]}, "more than 10,000 cards"),
        ({"lines": [OX | {"copies": -1}]}, "the least is 1"),
        ({"lines": [OX | {"passcode": -5}]}, "no passcode"),
        ({"settings": {"storm": "maybe"}}, "`storm` cannot be"),
    ],
)
def test_a_bad_list_is_refused_and_the_saved_one_is_kept(client, change, cause):
    horde = save(client, OXEN)
    reply = client.post("/api/builder/lists", json={"sheet": OXEN | change, "replacing": horde})
    assert reply.status_code == 400 and cause in reply.json()["message"]
    assert client.get(f"/api/builder/lists/horde/{horde}").json()["sheet"] == OXEN


ELF = OX | {"passcode": 69140098, "name": "Gemini Elf", "copies": 3}


def opened(client, horde):
    return client.get(f"/api/builder/lists/horde/{horde}").json()["sheet"]


def test_a_stale_edit_saves_nothing_and_is_told_what_changed_and_what_both_would_make(client):
    horde = save(client, OXEN)
    theirs = OXEN | {"name": "Herd", "lines": [OX | {"copies": 30}, ELF], "settings": {"shields": 3}}
    assert post(client, "lists", sheet=theirs, replacing=horde, base=OXEN)["other"] is None
    mine = OXEN | {"lines": [OX | {"copies": 41}], "settings": {"shields": 2, "storm": "off"}}
    other = post(client, "lists", sheet=mine, replacing=horde, base=OXEN)["other"]
    assert opened(client, horde) == other["saved"]["sheet"] == theirs
    assert [tuple(it.values()) for it in other["changes"]] == [
        ("Name", "Oxen", "Herd", None),
        ("Shields", "2", "3", None),
        ("Battle Ox", "40", "30", "41"),
        ("Gemini Elf", "0", "3", None),
    ]
    assert other["both"] == theirs | {"lines": [OX | {"copies": 41}, ELF], "settings": {"shields": 3, "storm": "off"}}


def test_a_new_list_takes_no_others_name(client):
    def name(sheet, base=None):
        return opened(client, post(client, "lists", sheet=sheet, replacing=None, base=base)["id"])["name"]

    flood = opened(client, "flood")
    assert [name(flood, flood), name(flood, flood)] == ["The Flood (copy)", "The Flood (copy 2)"]
    assert [name(OXEN), name(OXEN), name(OXEN | {"name": "Oxen (2)"})] == ["Oxen", "Oxen (2)", "Oxen (3)"]


@pytest.mark.parametrize(
    ("text", "has_settings"),
    [("3 Battle Ox", False), ("#duelhall horde 1\n3 Battle Ox", True), ("#set shields=5\n3 Battle Ox", True)],
)
def test_a_horde_with_the_usual_settings_is_told_from_a_plain_list(client, text, has_settings):
    assert client.post("/api/builder/read?use=horde", content=text).json()["has_settings"] == has_settings


def test_deleted_lists_come_back_whole_even_where_they_had_one_id(client):
    def names(shelf):
        return sorted(it["name"] for it in client.get("/api/builder").json()[shelf] if not it["built_in"])

    horde = save(client, OXEN)
    client.delete(f"/api/builder/lists/{horde}")
    save(client, OXEN | {"name": "Herd"}, replacing=horde)
    client.delete(f"/api/builder/lists/{horde}")
    assert (names("items"), names("deleted")) == ([], ["Herd", "Oxen"])
    client.post(f"/api/builder/deleted/{horde}")
    assert opened(client, horde) == OXEN | {"name": "Herd"}
    [older] = Shelf().deleted.list()
    save(client, OXEN | {"name": "Third"}, replacing=older.id)
    client.post(f"/api/builder/deleted/{older.id}")
    assert (names("items"), names("deleted")) == (["Herd", "Oxen", "Third"], [])
    client.delete(f"/api/builder/lists/{horde}")
    client.delete(f"/api/builder/deleted/{horde}")
    assert (names("items"), names("deleted")) == (["Oxen", "Third"], [])
