from dataclasses import asdict

import pytest
from fastapi.testclient import TestClient

from duelhall.cards import custom
from duelhall.cards.card import Card
from duelhall.cards.custom import Design
from duelhall.engine.model.game import Game
from duelhall.server.forge import practice_field
from duelhall.server.forge.examples import EXAMPLES
from duelhall.server.games.practice import RIVAL, YOU, Sparring
from duelhall.server.web.app import create_app
from duelhall.text import compile_card
from tests.server.received import Received


def monster(kind, text, level=7):
    return Design("Zog", ("monster", kind), text, "DARK", "Fiend", level, 2000, 100, arrows=("top", "left", "right"))


def laid(design):
    script = compile_card(custom.forged(design))
    assert script.automatic
    return Game(Sparring(), practice_field.lay_out(script, "1"))


def moves(game):
    return {(it.verb, it.piece.card.name, it.piece.place) for it in game.question.options if it.piece}


def take(game, verb, name=None):
    options = game.question.options
    game.answer(
        [next(at for at, it in enumerate(options) if it.verb == verb and (not name or it.piece.card.name == name))]
    )


def test_the_fields_own_cards_are_automatic():
    cards = [it for it in vars(practice_field).values() if isinstance(it, Card)]
    assert cards and [it.name for it in cards if not compile_card(it).automatic] == []


@pytest.mark.parametrize(
    ("design", "move"),
    [
        (
            monster("effect", "If you control no monsters, you can Special Summon this card (from your hand)."),
            ("special", "Zog", "hand"),
        ),
        (monster("effect", "You can banish this card from your GY; draw 1 card."), ("activate", "Zog", "grave")),
        (monster("synchro", "1 WIND Tuner + 1+ non-Tuner Plant monsters"), ("special", "Zog", "extra")),
        (monster("xyz", "3 Level 7 monsters"), ("special", "Zog", "extra")),
        (monster("link", "2+ Effect Monsters"), ("special", "Zog", "extra")),
        (monster("fusion", '"Pip" + 1 Dragon monster'), ("activate", "Practice Fusion", "hand")),
        (monster("ritual", "Once per turn: You can gain 1 LP."), ("activate", "Practice Rite", "hand")),
        (Design("Zog", ("spell", "ritual"), practice_field._RITE.format("Pip", 4)), ("activate", "Zog", "hand")),
        (
            Design("Zog", ("spell", "normal"), 'Target 2 "Pip" Fish monsters in your GY; banish them.'),
            ("activate", "Zog", "hand"),
        ),
        (
            Design("Zog", ("trap", "normal"), "Target 1 Xyz Monster your opponent controls; banish it."),
            ("activate", "Zog", "spells"),
        ),
    ],
)
def test_a_card_can_be_used_at_once(design, move):
    assert move in moves(laid(design))


@pytest.mark.parametrize(
    "when",
    [
        "an opponent's monster declares an attack",
        "your opponent activates a Spell Card",
        "your opponent Normal Summons a monster",
        "a monster you control is destroyed",
    ],
)
def test_the_rival_gives_a_trap_something_to_answer(when):
    game = laid(Design("Zog", ("trap", "normal"), f"When {when}: Gain 1 LP."))
    take(game, "end")
    while ("activate", "Zog", "spells") not in moves(game):
        assert game.state.turn < 5
        game.answer(range(game.question.least))
    assert game.state.acting == RIVAL


def test_a_card_can_be_destroyed_by_its_own_player():
    game = laid(EXAMPLES["Boss"])
    take(game, "activate", "Shatter")
    take(game, "card", "Cinder Tyrant Dragon")
    while game.question.kind != "move":
        game.answer(range(game.question.least))
    assert (game.state.seats[YOU].lp, game.state.seats[RIVAL].lp) == (8000, 7100)


def test_a_practice_is_played_at_a_table_and_leaves_no_trace(home):
    def start():
        return client.post("/api/forge/practice", json={"writing": asdict(EXAMPLES["Spell"])}).json()["id"]

    with TestClient(create_app(home), base_url="http://127.0.0.1", client=("127.0.0.1", 1)) as client:
        start()
        with client.websocket_connect(f"ws://127.0.0.1/api/forge/practice/{start()}/socket") as page:
            received = Received()
            update = received.update(page.receive_json())
            [key] = [card["key"] for card in update["cards"] if card["origin"] == "custom"]
            choices = [(it["verb"], it["piece"] and it["piece"]["card"]) for it in update["prompt"]["choices"]]
            page.send_json(
                {"type": "answer", "number": update["prompt"]["number"], "picks": [choices.index(("activate", key))]}
            )
            while (update := received.update(page.receive_json()))["prompt"]["kind"] != "move":
                page.send_json({"type": "answer", "number": update["prompt"]["number"], "picks": []})
            assert [seat["lp"] for seat in update["scene"]["view"]["seats"]] == [7300, 7600]
            assert client.get("/api/home").json()["unfinished"] == []
            asked = client.post("/api/forge/practice", json={"writing": asdict(EXAMPLES["Boss"])}).json()
            assert (asked["is_earlier"], [it.stem for it in home.rglob("*.sqlite")]) == (True, [asked["id"]])
            page.send_json({"type": "concede"})
            assert page.receive_json()["result"]["won"] is False
        assert not any(client.get("/api/history").json().values())
        assert client.get("/api/forge").json()["cards"] == []
    assert len([*home.rglob("*.sqlite")]) == 1
