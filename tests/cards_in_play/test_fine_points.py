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
    assert (table.lp(0), table.place(moth)) == (7300, "grave")


def test_piercing_lent_to_an_opponent_s_monster_hurts_that_opponent():
    awl = spell("Awl", "The equipped monster inflicts piercing battle damage.", "equip")
    wall = monster("Wall", 0, 300)
    table = duel(Side(hand=(awl,), monsters=((wall, "defense"),)), Side(monsters=(NEWT,)))
    table.activate(awl).pick(NEWT).end().attack(NEWT, wall).wait()
    assert [seat.lp for seat in table.game.state.seats] == [8000, 7300]


def test_a_negated_monster_does_not_slip_free_by_tributing_itself():
    eel = monster("Eel", race="Aqua", text="You can Tribute this card; gain 70 LP.")
    table = duel(Side(monsters=(eel,), spells=(HUSH,))).activate(HUSH).wait().activate(eel).wait()
    assert (table.place(eel), table.lp(0)) == ("grave", 8000)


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


def test_its_after_another_monster_is_tributed_is_that_monster():
    eel = monster("Eel", 70, text="You can Tribute 1 other Aqua monster; gain LP equal to its original ATK.")
    assert duel(Side(monsters=(eel, NEWT))).activate(eel).wait().lp(0) == 9000


def test_that_target_is_not_the_card_that_lost_exactly_so_much():
    text = "You can target 1 Aqua monster; this card loses exactly 70 ATK, and if it does, banish that target."
    eel = monster("Eel", text=text)
    table = duel(Side(monsters=(eel,)), Side(monsters=(NEWT,))).activate(eel).wait()
    assert (table.stats(eel)[0], table.place(NEWT)) == (930, "banished")


def test_an_opponent_buys_an_effect_off_from_their_own_hand():
    text = "Your opponent can banish 1 Aqua monster from their hand to negate this effect, otherwise gain 70 LP."
    toll = spell("Toll", text)
    table = duel(Side(hand=(toll,)), Side(hand=(NEWT,))).activate(toll).wait()
    assert table.question.seat == 1


def test_two_revealed_monsters_need_two_zones():
    eel = monster("Eel", level=9, text="You can reveal this card and 1 Aqua monster in your hand; Special Summon both.")
    crowd = [monster(f"Imp {number}") for number in range(4)]
    assert duel(Side(hand=(eel, NEWT), monsters=crowd[:3])).can("activate", eel)
    assert not duel(Side(hand=(eel, NEWT), monsters=crowd)).can("activate", eel)


def test_a_second_attribute_counts():
    eel = monster("Eel", attribute="LIGHT", text="This card is also DARK-Attribute.")
    dusk = spell("Dusk", "All DARK monsters on the field gain 70 ATK.", "continuous")
    assert duel(Side(hand=(dusk,), monsters=(eel,))).activate(dusk).wait().stats(eel)[0] == 1070


def test_both_players_go_on_to_the_second_verb():
    swap = spell("Swap", "Both players gain 70 LP, then draw 1 card.")
    table = duel(Side(hand=(swap,))).activate(swap).wait()
    assert [len(table.names(seat, "hand")) for seat in (0, 1)] == [1, 1]
