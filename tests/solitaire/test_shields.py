"""The numbered rules of "Shields"."""

import pytest

from duelhall.formats.solitaire.horde import SHIELD, aside
from tests.table import Side, monster, solitaire, spell, trap

KNIGHT = monster("Knight", 1500)


def test_1_a_direct_attack_picks_a_shield_and_turns_it_up():
    table = solitaire(Side(monsters=[KNIGHT]), shields=[monster("Left"), monster("Wall", 0, 3000)])
    table.attack(KNIGHT, "Wall").wait()
    assert [(it.card.name, it.face_up) for it in aside(table.game, SHIELD)] == [("Left", False), ("Wall", True)]


def test_1_it_is_a_battle_with_a_damage_step():
    surge = trap("Surge", "Target 1 EARTH monster on the field; it gains 900 ATK until the end of this turn.")
    table = solitaire(Side(monsters=[KNIGHT], spells=[surge]), shields=[monster("Wall", 0, 2400)]).attack(KNIGHT)
    while not table.game.battle.in_damage_step:
        table.decline()
    assert table.piece("Wall").face_up
    assert table.activate(surge).wait().place("Wall") == "grave"


@pytest.mark.parametrize(
    ("atk", "defense", "shield", "attacker"),
    [(1500, 1500, "grave", "monsters"), (800, 2000, "aside", "monsters"), (1700, 1000, "aside", "grave")],
)
def test_2_and_3_what_breaks_and_who_lives(atk, defense, shield, attacker):
    table = solitaire(Side(monsters=[KNIGHT]), shields=[monster("Shield", atk, defense)]).attack(KNIGHT).wait()
    assert (table.place("Shield"), table.place(KNIGHT), table.lp(0)) == (shield, attacker, 8000)


def test_3_the_attacker_is_destroyed_by_battle():
    martyr = monster("Martyr", text="If this card is destroyed by battle: Draw 1 card.")
    table = solitaire(Side(monsters=[martyr]), shields=[monster("Spike", 2000)]).attack(martyr).wait()
    assert len(table.names(0, "hand")) == 1


def test_shield_damage_costs_the_difference():
    table = solitaire(Side(monsters=[KNIGHT]), shields=[monster("Spike", 1700)], shield_damage="on")
    assert table.attack(KNIGHT).wait().lp(0) == 7800


def test_4_no_card_counts_or_reaches_a_shield():
    wipe = spell("Ruin", "Destroy all cards your opponent controls.")
    shot = spell("Shot", "Target 1 monster your opponent controls; destroy it.")
    table = solitaire(Side(hand=[wipe, shot]), shields=[monster("Shield")])
    assert not table.can("activate")


def test_4_breaking_a_shield_is_not_destroying_a_monster():
    hunter = monster("Hunter", 2000, text="If this card destroys an opponent's monster by battle: Draw 1 card.")
    table = solitaire(Side(monsters=[hunter]), shields=[monster("Shield")]).attack(hunter).wait()
    assert (table.place("Shield"), table.names(0, "hand")) == ("grave", [])


def test_4_storm_does_not_strengthen_a_shield():
    wipe = spell("Quake", "Destroy all monsters your opponent controls.")
    horde = Side(monsters=[(monster(f"Imp {n}", 0, 0), "defense") for n in range(5)], deck=[monster("Storm", 900, 900)])
    table = solitaire(Side(monsters=[KNIGHT], hand=[wipe]), horde, [monster("Shield")]).end().wait()
    assert table.stats("Imp 0") == (900, 900)
    assert table.activate(wipe).attack(KNIGHT).wait().place("Shield") == "grave"


def test_5_one_more_direct_attack_wins():
    weakling = monster("Weakling", 0)
    table = solitaire(Side(monsters=[KNIGHT, weakling]), shields=[monster("Last")]).attack(KNIGHT).wait()
    assert table.winners is None
    assert table.attack(weakling).winners == (0,)


def test_5_the_last_attack_must_reach_damage_calculation():
    halt = trap("Halt", "When a monster declares an attack: Negate the attack.")
    table = solitaire(Side(monsters=[KNIGHT], spells=[halt])).attack(KNIGHT).activate(halt).wait()
    assert table.winners is None


def test_5_a_card_that_wins_outright_still_does():
    fate = spell("Fate", "You win the Duel.")
    assert solitaire(Side(hand=[fate]), shields=[monster("Shield")]).activate(fate).winners == (0,)


def test_5_the_player_loses_as_in_any_duel():
    assert solitaire(Side(lp=900), Side(monsters=[monster("Imp")], deck=())).end().winners == (1,)
    assert solitaire(Side(deck=())).end().winners == (1,)
