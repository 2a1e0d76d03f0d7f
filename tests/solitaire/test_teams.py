"""The numbered rules of "Teams"."""

import pytest

from duelhall.engine.model.game import Game
from duelhall.engine.play.setup import Player
from duelhall.formats.solitaire.horde import HordeState
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.start import new_game
from duelhall.text import compile_card
from tests.table import FILLER, Side, Table, lay_out, monster, spell

WALL = (monster("Wall", 0, 9000), "defense")


def team(*sides, horde=None, **settings):
    state = lay_out([*sides, horde or Side(deck=())])
    state.memory = HordeState()
    return Table(Game(Solitaire(Settings.parse({"shields": 0, **settings})), state))


def round_of(table):
    for _ in range(len(table.game.state.seats) - 1 - len(table.game.state.memory.out)):
        table.end()
    return table.wait()


def test_1_players_go_in_seat_order_and_nobody_attacks_before_the_hordes_first_turn():
    table, turns = team(Side(), Side(), Side()), []
    for _ in range(4):
        turns.append((table.question.seat, table.can("battle")))
        table.end()
    assert turns == [(0, False), (1, False), (2, False), (0, True)]


def test_2_team_mates_are_not_opponents():
    bolt = spell("Bolt", "Destroy all monsters your opponent controls.")
    table = team(Side(hand=[bolt]), Side(monsters=[WALL]), horde=Side(monsters=[monster("Imp")])).activate(bolt)
    assert (table.place("Wall"), table.place("Imp")) == ("monsters", "grave")


def test_2_the_horde_sees_one_field_and_its_opponent_is_everyone():
    deck = [spell("Spark", "Inflict 500 damage to your opponent."), monster("Caller", level=1), monster("New")]
    table = round_of(
        team(Side(monsters=[WALL]), Side(monsters=[WALL]), horde=Side(monsters=[monster("Old")], deck=deck))
    )
    assert (table.lp(0), table.lp(1), table.place("Caller")) == (7500, 7500, "aside")


def test_3_a_monster_with_no_target_attacks_a_player_with_no_monster():
    horde = Side(monsters=[(monster("Small", 500), "defense"), monster("Big", 2000)], deck=())
    table = round_of(team(Side(monsters=[(monster("Guard", 0, 1500), "defense")]), Side(), horde=horde))
    assert (table.place("Guard"), table.lp(0), table.lp(1)) == ("grave", 8000, 7500)


def test_4_a_loser_leaves_with_their_cards_and_the_team_wins_together():
    horde = Side(monsters=[monster("Imp")], deck=())
    table = round_of(team(Side(lp=500, hand=[monster("Lost")]), Side(monsters=[monster("Hero", 3000)]), horde=horde))
    assert (table.place("Lost"), table.question.seat, table.winners) == ("nowhere", 1, None)
    assert table.attack("Hero").end().attack("Hero").winners == (0, 1)


def test_4_the_team_loses_with_its_last_player():
    horde = Side(monsters=[monster("A"), monster("B")], deck=())
    assert round_of(team(Side(lp=500), Side(lp=500), horde=horde)).winners == (2,)


@pytest.mark.parametrize(
    ("count", "waves", "sieges"), [(1, None, 1), (2, None, 1), (3, None, 2), (6, None, 3), (1, 4, 4)]
)
def test_5_waves(count, waves, sieges):
    horde = Side(deck=[monster(f"Imp {number}", 0, level=0) for number in range(9)])
    assert (
        len(round_of(team(*(Side() for _ in range(count)), horde=horde, waves=waves)).names(count, "monsters"))
        == sieges
    )


def test_1_and_5_twelve_players_face_six_waves():
    deck = [*map(compile_card, FILLER)]
    horde = [compile_card(monster("Imp", level=1))] * 60
    settings = Settings.parse({"shields": 0, "procedure": "siege-only", "siege_boost": "off"})
    table = round_of(Table(new_game([Player(f"P{seat}", deck) for seat in range(12)], horde, settings, "seed")))
    assert len(table.names(12, "deck")) == 60 - 6
