"""ATK that a monster has lost, the cards that it wore, and a most for its materials."""

import pytest

from tests.table import Side, duel, monster, spell

OGRE, IMP = monster("Ogre", 1900), monster("Imp", 300)


def test_damage_for_lost_atk_is_no_more_than_the_monster_had():
    burn = "inflict damage to your opponent equal to the ATK lost by this effect"
    wither = spell("Wither", f"Target 1 face-up monster on the field; it loses 900 ATK, and if it does, {burn}.")
    table = duel(Side(hand=(wither,)), Side(monsters=(IMP,))).activate(wither).wait()
    assert (table.stats(IMP)[0], table.lp(1)) == (0, 7700)


def test_lost_atk_goes_to_another_monster():
    drain = "halve its ATK, and if you do, add that lost ATK to this card"
    leech = monster("Leech", 100, text=f"Once per turn: You can target 1 monster your opponent controls; {drain}.")
    table = duel(Side(monsters=(leech,)), Side(monsters=(OGRE,))).activate(leech).wait()
    assert (table.stats(OGRE)[0], table.stats(leech)[0]) == (950, 1050)


def test_materials_may_have_a_most():
    stack = monster("Stack", kinds="xyz", text="2 or more (max. 3) Level 4 monsters")
    table = duel(Side(monsters=[monster(it) for it in "ABCD"], extra=(stack,))).do("special", stack).pick(*"ABC")
    while table.wait().question.kind != "move":
        table.game.answer([0])
    assert table.names(0, "monsters") == ["Stack", "D"]


@pytest.mark.parametrize("is_armed", [True, False])
def test_a_monster_remembers_what_it_was_equipped_with(is_armed):
    page = monster("Page", text="If this card is sent to the GY while equipped with an Equip Spell: Gain 70 LP.")
    lance = spell("Lance", "The equipped monster gains 70 ATK.", "equip")
    axe = spell("Axe", "Target 1 monster on the field; destroy it.")
    table = duel(Side(hand=(lance, axe), monsters=(page,)))
    (table.activate(lance).wait() if is_armed else table).activate(axe).wait()
    assert table.lp(0) == (8070 if is_armed else 8000)
