import asyncio
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from duelhall.cards import builtin
from duelhall.cards.catalog import Catalog
from duelhall.cards.lists.packing import pack, unpack
from duelhall.engine.model.game import Game
from duelhall.errors import DuelhallError
from duelhall.server.puzzles import finding
from duelhall.server.puzzles.link import read_link, write_link
from duelhall.server.rooms import limits
from duelhall.server.web.access import Access, host_token
from duelhall.server.web.app import create_app
from tests.server.party import seated_at
from tests.server.sitting import dealt, monster, staged
from tests.table import Side

OX, ANT, GIANT = monster("Ox", 1500), monster("Ant", 0, 0, 1), monster("Giant", 4000, 4000)
SAMPLE = Path(__file__).parents[1] / "stored/puzzle-1.txt"


def last_chance(path, dropped=False):
    async def is_dropped():
        return dropped

    return asyncio.run(finding.last_chance(path, is_dropped))


def lose(you):
    while you.prompt:
        you.pick("end") if you.prompt.kind == "move" else you.answer(*range(you.prompt.least))
    assert not you.update.result.won
    you.table.save.close()
    return you.table.save.path


def test_the_last_turn_that_could_be_won_is_the_puzzle(home):
    """Turns 3 and 5 each leave the way open. Then the Giants come."""
    puzzle = last_chance(lose(staged(home, field=[OX], horde=[ANT, ANT, *[GIANT] * 9], hand=[OX])))
    assert puzzle.turn == 5
    match, state = read_link(write_link(puzzle), Catalog.open(home))
    assert (state.turn, match.rules.settings.shields) == (5, 0)
    assert [[it.card.name for it in seat.piles["monsters"]] for seat in state.seats] == [["Ox"], ["Ant"]]


def test_it_says_when_there_is_none(home):
    assert last_chance(lose(staged(home, field=[OX], theirs=[GIANT] * 3))) is None


def test_it_stops_when_nobody_waits(home):
    path = lose(staged(home, field=[OX], horde=[GIANT] * 9))
    assert (last_chance(path).turn, last_chance(path, dropped=True)) == (3, None)


def test_only_a_loss_has_one(home):
    you = staged(home, field=[OX])
    with pytest.raises(DuelhallError, match="finished game"):
        last_chance(you.table.save.path)
    you.pick("battle")
    you.pick("attack")
    with pytest.raises(DuelhallError, match="You won"):
        last_chance(you.table.save.path)


def test_a_link_holds_no_printed_text_and_deals_the_same_cards(home):
    deck = builtin.decks()[0].deck
    you = dealt(home, deck, builtin.hordes()[0].deck, 1, shields=1, siege_boost="off")
    you.command("concede")
    puzzle = last_chance(you.table.save.path)
    link = write_link(puzzle)
    assert b"Destroy" not in unpack(link[2:])
    _, state = read_link(link, Catalog.open(home))
    assert [it.card for it in state.seats[0].piles["deck"]] == [it.card for it in you.table.game.pile(0, "deck")]


def test_each_of_a_team_gets_its_puzzle_in_the_seat_that_had_the_last_chance(home, monkeypatch):
    party = seated_at(
        home, Side(deck=[ANT] * 9), Side(monsters=[OX], deck=[ANT] * 9), horde=[GIANT] * 20, seats=2, turn=4
    )
    ann = party.people[0]
    while not ann.update.result:
        page = party.settle()
        page.pick("end") if page.prompt.kind == "move" else page.answer(*range(page.prompt.least))
    party.room.close()
    access, address = Access("http://duel.test", host_token(home)), f"/api/rooms/{ann.room.id}/puzzle"
    as_ann, as_bob = ({"X-Seat-Token": it.guest.token} for it in party.people)
    with TestClient(create_app(home, access), base_url=access.address) as client:
        assert "no puzzle just now" in client.post(address, headers=as_bob).json()["message"]
        link = client.get(address, headers=as_bob).json()["link"]
        assert read_link(link, Catalog.open(home))[0].solver == 1
        monkeypatch.delattr(finding, "_chances")
        assert client.get(address, headers=as_ann).json()["link"] == link
        assert {client.request(method, address).status_code for method in ("GET", "POST")} == {403}
        _, game, anns = (client.post(address, headers=it).json()["id"] for it in (as_bob, as_bob, as_ann))
        assert {path.stem for path in home.glob("team-puzzles/*.sqlite")} == {game, anns}
        monkeypatch.setattr(limits, "MOST_TRIES_AT_A_PUZZLE", 2)
        assert "2 tries" in client.post(address, headers=as_bob).json()["message"]
        with client.websocket_connect(f"ws://duel.test/api/team-puzzles/{game}/socket") as socket:
            first = socket.receive_json()["prompt"]
            end = [it["verb"] for it in first["choices"]].index("end")
            socket.send_json({"type": "answer", "number": first["number"], "picks": [end]})
            seats = set()
            while not ((update := socket.receive_json())["prompt"] or update["result"]):
                seats |= {beat["seat"] for beat in update["beats"]}
            assert 0 in seats | {beat["seat"] for beat in update["beats"] if beat["kind"] == "turn"}


def test_version_2_opens_with_its_team(home):
    match, state = read_link(SAMPLE.with_name("puzzle-2.txt").read_text(), Catalog.open(home))
    assert (match.players, match.solver, Game(match.rules, state).question.seat) == (2, 1, 1)


def test_version_1_opens_with_its_keepsake(home):
    match, state = read_link(SAMPLE.read_text(), Catalog.open(home))
    game = Game(match.rules, state)
    assert "Bone Flute" in [it.card.name for it in game.pile(0, "aside")]
    assert (match.format, game.question.kind) == ("campaign fight", "move")


@pytest.mark.parametrize(
    ("link", "why"),
    [
        (SAMPLE.read_text()[:-40], "cut off"),
        ("", "cut off"),
        ("10/abc", "newer"),
        ("1/" + pack(b'{"settings": {}, "cards": {}, "position": {"version": 2}}'), "damaged"),
        ("1/" + pack(b'{"settings": {}, "cards": {"a": 5}, "position": {}}'), "lacks 1 of"),
    ],
    ids=["short", "empty", "newer", "no position", "unknown card"],
)
def test_a_bad_link_is_explained(home, link, why):
    with pytest.raises(DuelhallError, match=why):
        read_link(link, Catalog.open(home))
