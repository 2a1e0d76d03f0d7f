"""Words that could go with more than one card."""

import pytest

from duelhall.text import compile_card
from tests.table import Side, duel, monster, spell, trap


def test_an_exception_after_a_count_is_to_what_is_counted():
    words = "Once per turn: You can banish cards on the field up to the number of Fish you control, except this card."
    captain = monster("Captain", text=words, race="Fish")
    banner = spell("Banner", "All Fish gain 100 ATK.", "continuous")
    for company, can in (([], False), ([monster("Mate", race="Fish")], True)):
        table = duel(Side(monsters=[captain, *company]), Side(spells=[banner]))
        assert any(it.verb == "activate" for it in table.game.question.options) == can


def test_the_stats_that_a_trap_changes_are_its_monsters():
    words = "Target 1 Fish in your GY; Special Summon it in Attack Position. Increase its DEF by 300."
    net, eel = trap("Net", words, "continuous"), monster("Eel", 500, 400, race="Fish")
    table = duel(Side(spells=[net], grave=[eel])).activate(net).wait()
    assert table.stats(eel)[1] == 700


def test_a_set_monster_that_is_attacked_still_counts_as_set_before_damage_calculation():
    words = "If this face-down card was attacked by a monster, before damage calculation: Gain 700 LP."
    mole, raider = monster("Mole", 0, 2000, text=words), monster("Raider", 900)
    table = duel(Side(monsters=[raider]), Side(monsters=[(mole, "set")])).attack(raider, mole).wait()
    assert table.lp(1) == 8700


@pytest.mark.parametrize("which", ["it", "that card", "that Trap"])
def test_one_card_is_not_the_whole_hand_that_it_was_seen_in(which):
    words = f"Look at your opponent's hand, and if they have a Trap in their hand, banish {which}."
    assert not compile_card(spell("Pry", words)).automatic


def test_an_effect_that_could_never_be_set_off_is_not_automatic():
    words = "If this card you control leaves the field and is in your possession: Gain 70 LP."
    assert not compile_card(monster("Ghost", text=words)).automatic
