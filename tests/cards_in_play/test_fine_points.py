"""Rules that show only when two cards meet."""

from tests.table import Side, duel, monster, spell, trap

NEWT = monster("Newt", 1000, 400, race="Aqua")
HUSH = trap("Hush", "Target 1 Aqua monster; negate its effects until the end of this turn.")


def test_a_set_monster_is_known_not_to_have_attacked():
    cull = spell("Cull", "Banish all monsters you control that did not declare an attack this turn.")
    assert duel(Side(hand=(cull,), monsters=((NEWT, "set"),))).activate(cull).wait().place(NEWT) == "banished"


def test_a_monster_that_an_attack_turns_up_fights_before_it_destroys_itself():
    moth = monster("Moth", 100, 1700, text='If you control no "Lantern", destroy this card.')
    table = duel(Side(monsters=(NEWT,)), Side(monsters=((moth, "set"),))).attack(NEWT, moth).wait()
    assert (table.game.state.seats[0].lp, table.place(moth)) == (7300, "grave")


def test_piercing_lent_to_an_opponent_s_monster_hurts_that_opponent():
    awl = spell("Awl", "The equipped monster inflicts piercing battle damage.", "equip")
    wall = monster("Wall", 0, 300)
    table = duel(Side(hand=(awl,), monsters=((wall, "defense"),)), Side(monsters=(NEWT,)))
    table.activate(awl).pick(NEWT).end().attack(NEWT, wall).wait()
    assert [seat.lp for seat in table.game.state.seats] == [8000, 7300]


def test_a_negated_monster_does_not_slip_free_by_tributing_itself():
    eel = monster("Eel", race="Aqua", text="You can Tribute this card; gain 70 LP.")
    table = duel(Side(monsters=(eel,), spells=(HUSH,))).activate(HUSH).wait().activate(eel).wait()
    assert (table.place(eel), table.game.state.seats[0].lp) == ("grave", 8000)


def test_what_a_monster_gave_itself_is_lost_for_good_when_it_is_negated():
    eel = monster("Eel", race="Aqua", text="Once per turn: You can make this card gain 70 ATK.")
    table = duel(Side(monsters=(eel,), spells=(HUSH,))).activate(eel).wait()
    assert table.stats(eel)[0] == 1070
    assert table.activate(HUSH).wait().end().wait().stats(eel)[0] == 1000


def test_an_equip_card_in_the_gy_can_revive_the_monster_that_it_left_with():
    text = "During the End Phase, if the equipped monster was destroyed this turn: Special Summon it."
    charm, ogre = spell("Charm", text, "equip"), monster("Ogre", 2000)
    table = duel(Side(hand=(charm,), monsters=(NEWT,)), Side(monsters=(ogre,)))
    assert table.activate(charm).pick(NEWT).attack(NEWT, ogre).end().pick("attack").place(NEWT) == "monsters"
