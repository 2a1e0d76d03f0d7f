"""Four zones a row, and the Seal of Orichalcos."""

from tests.table import Side, monster, scry, spell, trap

KNIGHT, IMP = monster("Knight", 1500), monster("Imp")
SNARE = trap("Snare", "When a monster declares an attack: Negate the attack.")


def meadow(name):
    return spell(name, "All monsters on the field gain 100 ATK.", "field")


def test_a_field_spell_takes_a_spell_and_trap_zone():
    assert not scry(Side(hand=[meadow("Meadow")], spells=[SNARE] * 4)).can("activate")


def test_a_new_field_spell_replaces_the_old():
    table = scry(Side(hand=[meadow("New")], spells=[meadow("Old")])).activate("Old").activate("New")
    assert (table.names(0, "spells"), table.names(0, "grave")) == (["New"], ["Old"])


def test_the_outer_zones_hold_the_scales():
    low, high = monster("Low", kinds="pendulum", scale=1), monster("High", kinds="pendulum", scale=8)
    table = scry(Side(hand=[low, high, IMP]), players=2).activate(low).do("pass").do("pass").activate(high)
    assert (table.piece(low).zone, table.piece(high).zone, table.can("special")) == (0, 3, False)
    assert table.do("pass").do("pass").can("special")


def test_every_monster_is_of_every_type_unless_that_is_off():
    lore = spell("Lore", "All Dragon monsters you control gain 500 ATK.", "continuous")
    for setting, atk in (("on", 2000), ("off", 1500)):
        assert scry(Side(hand=[lore], monsters=[KNIGHT]), all_types=setting).activate(lore).stats(KNIGHT)[0] == atk


def with_imp_in_the_back_row(*front):
    table = scry(Side(hand=[IMP], monsters=front), Side(monsters=[KNIGHT]), players=2, orichalcos="on")
    table.do("summon", IMP).pick("attack")
    assert [option.value for option in table.question.options] == [len(front), 10]
    table.game.answer([1])
    return table.do("pass").do("battle")


def test_the_front_row_shelters_the_back_row():
    table = with_imp_in_the_back_row(monster("Guard", 100)).do("attack", KNIGHT)
    assert table.names(0, "grave") == ["Guard"]


def test_the_back_row_does_not_stop_a_direct_attack():
    table = with_imp_in_the_back_row().do("attack", KNIGHT)
    assert [option.verb for option in table.question.options] == ["card", "player"]


def test_a_trap_may_go_in_the_front_row_and_stops_no_attack_there():
    table = (
        scry(Side(hand=[SNARE]), Side(monsters=[KNIGHT]), players=2, orichalcos="on").do("set", SNARE).pick("Front row")
    )
    assert table.piece(SNARE).zone == 10
    assert table.do("pass").attack(KNIGHT).wait().lp(0) == 6500


LANCER = monster("Lancer", text="Once per turn: You can destroy all cards in this card's column.")


def row(seat):
    return Side(monsters=[monster(f"{seat} {zone}") for zone in range(4)])


def test_columns_cross_the_table_to_each_other_player_allies_too():
    table = scry(Side(monsters=[LANCER, IMP]), row("B"), row("C"), row("D"), teams="on").activate(LANCER).wait()
    assert [table.names(seat, "grave") for seat in range(4)] == [["Lancer"], ["B 3"], ["C 3"], ["D 3"]]


def test_under_the_seal_both_rows_are_in_a_column():
    table = scry(Side(monsters=[LANCER]), Side(monsters=[IMP, KNIGHT], spells=[SNARE]), orichalcos="on")
    table.piece(IMP).zone = table.piece(SNARE).zone = 13
    assert sorted(table.activate(LANCER).wait().names(1, "grave")) == ["Imp", "Snare"]


def test_a_monster_that_minds_its_column_is_asked_where_it_goes():
    assert [it.value for it in scry(Side(hand=[LANCER])).do("set", LANCER).question.options] == [0, 1, 2, 3]
