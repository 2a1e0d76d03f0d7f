"""ATK that one monster loses and another gets, and a most for materials."""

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
