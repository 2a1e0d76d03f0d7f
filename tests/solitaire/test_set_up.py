"""The numbered rules of "Set-up"."""

import pytest

from duelhall.cards.deck import Deck
from duelhall.engine.play.setup import Player
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.horde import SHIELD, aside
from duelhall.formats.solitaire.odds import unbreakable_chance
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.start import new_game
from duelhall.text import compile_card
from tests.table import Side, Table, monster, solitaire, spell

BOUNCE = spell("Gust", "Return all monsters your opponent controls to the hand.")
WIPE = spell("Quake", "Destroy all monsters your opponent controls.")


def scripts(prefix, count):
    return [compile_card(monster(f"{prefix} {number}")) for number in range(count)]


def start(deck=40, horde=100, seed="1", **settings):
    return Table(new_game([Player("You", scripts("Mine", deck))], scripts("Its", horde), Settings(**settings), seed))


def test_1_the_player_goes_first_with_five_cards_and_no_draw_or_battle():
    table = start()
    assert (table.question.seat, table.lp(0), len(table.names(0, "hand"))) == (0, 8000, 5)
    assert not table.can("battle")
    assert len(table.end().wait().names(0, "hand")) == 6


def test_2_extra_deck_monsters_are_summoned_from_the_hordes_one_deck():
    fusion = monster("Fused", kinds="fusion", text='"A" + "B"', level=1)
    table = solitaire(horde=Side(deck=[fusion])).end()
    assert table.names(1, "monsters") == ["Fused"]


def test_2_one_seed_gives_the_same_horde_against_any_deck():
    assert start(deck=40).names(1, "deck") == start(deck=55).names(1, "deck") != start(seed="2").names(1, "deck")


@pytest.mark.parametrize("count", [0, 5, 10])
def test_3_the_top_cards_become_face_down_shields(count):
    table = start(shields=count)
    assert [shield.face_up for shield in aside(table.game, SHIELD)] == [False] * count
    assert len(table.names(1, "deck")) == 100 - count


def test_4_it_does_not_draw_and_ignores_summoning_requirements():
    proud = monster("Proud", level=10, text="Cannot be Normal Summoned/Set. Cannot be Special Summoned.")
    table = solitaire(horde=Side(deck=[proud])).end()
    assert (table.names(1, "hand"), table.names(1, "monsters")) == ([], ["Proud"])


def test_5_what_would_go_to_its_hand_or_extra_deck_is_laid_on_its_deck():
    horde = Side(monsters=[monster("Imp"), monster("Fused", kinds="fusion", text='"A" + "B"')], deck=[monster("Next")])
    table = solitaire(Side(hand=[BOUNCE]), horde).activate(BOUNCE)
    assert table.names(1, "hand") == table.names(1, "extra") == []
    assert table.names(1, "deck")[0] == "Next"
    assert sorted(table.names(1, "deck")[1:]) == ["Fused", "Imp"]


def test_5_cards_returned_together_are_shuffled_together():
    def top(seed):
        horde = Side(monsters=[monster("A"), monster("B")], deck=())
        return solitaire(Side(hand=[BOUNCE]), horde, seed=str(seed)).activate(BOUNCE).names(1, "deck")[-1]

    assert {top(seed) for seed in range(12)} == {"A", "B"}


def test_5_its_destroyed_pendulum_monster_goes_to_the_gy():
    table = solitaire(Side(hand=[WIPE]), Side(monsters=[monster("Swing", kinds="pendulum", scale=3)])).activate(WIPE)
    assert table.names(1, "grave") == ["Swing"]


def test_5_making_it_draw_does_nothing():
    gift = spell("Gift", "Each player draws 1 card.")
    table = solitaire(Side(hand=[gift]), Side(deck=[monster("Next")])).activate(gift)
    assert (len(table.names(0, "hand")), table.names(1, "deck")) == (1, ["Next"])


def test_6_damage_does_nothing_to_it_and_triggers_nothing():
    thief = monster("Thief", 2000, text="If this card inflicts battle damage to your opponent: Draw 1 card.")
    table = solitaire(Side(monsters=[thief]), Side(monsters=[monster("Imp", 500)])).attack(thief).wait()
    assert (table.place("Imp"), table.lp(1), table.names(0, "hand")) == ("grave", 8000, [])


@pytest.mark.parametrize(
    ("sizes", "message"), [({"deck": 4}, "needs 5 Main Deck cards"), ({"horde": 3}, "too few for its 5 Shields")]
)
def test_too_few_cards_are_refused_with_the_numbers(sizes, message):
    with pytest.raises(DuelhallError, match=message):
        start(**sizes)


def test_a_wrong_setting_is_named_with_what_it_can_be():
    with pytest.raises(DuelhallError, match=r"`storm` cannot be 'wild'\. It can be: on, off, matched, everyone"):
        Settings.parse({"storm": "wild"})
    with pytest.raises(DuelhallError, match="no setting called 'strom'"):
        Settings.parse({"strom": "on"})
    assert Settings.parse({"shields": "3", "recycle_limit": "7"}) == Settings(shields=3, recycle_limit=7)


def test_the_chance_of_a_shield_too_strong_for_the_deck():
    deck = Deck("Mine", (monster("Best", 2000),))
    horde = [monster("Wall", 0, 2100), monster("Equal", 2000, 2000), monster("A"), monster("B")]
    assert [unbreakable_chance(deck, horde, shields) for shields in (0, 1, 2, 4)] == [0, 0.25, 0.5, 1]


def test_the_player_may_concede():
    table = start()
    table.game.concede(0)
    assert (table.question, table.winners) == (None, (1,))
