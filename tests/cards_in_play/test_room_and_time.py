"""Effects that must find a zone, a battle position or a phase as it really is."""

from tests.table import Side, duel, monster, spell

OAK, ASH = monster("Oak"), monster("Ash")


def test_a_set_monster_is_in_defense_position():
    horn = spell("Horn", "Target 1 monster you control; change it to Attack Position if it is in Defense Position.")
    table = duel(Side(hand=[horn], monsters=[(OAK, "set")])).activate(horn).wait()
    assert table.position(OAK) == "attack"


def test_what_waits_for_the_end_of_the_battle_phase_lapses_with_the_turn():
    wage = spell("Wage", "Gain 70 LP, also at the end of the Battle Phase, gain 900 LP.")

    def paid():
        return duel(Side(hand=[wage])).activate(wage).wait()

    assert paid().do("battle").wait().do("main2").wait().lp(0) == 8970
    assert paid().end().wait().do("battle").wait().do("main2").wait().lp(0) == 8070


def test_of_two_prices_only_one_that_frees_a_zone_is_paid_on_a_full_field():
    giant = monster(
        "Giant",
        text="You can Special Summon this card (from your hand) by banishing 2 Plant monsters you control or"
        " 1 Spell from your GY.",
    )
    plants = [monster(f"Fern {it}", race="Plant") for it in "AB"]
    crowd = [*plants, OAK, ASH, monster("Elm")]
    scroll = spell("Scroll", "Gain 70 LP.")
    table = duel(Side(hand=[giant], monsters=crowd, grave=[scroll])).do("special", giant).pick("attack").wait()
    assert (table.place(giant), table.place(scroll), table.place(plants[0])) == ("monsters", "grave", "banished")


def test_two_targets_that_go_to_different_fields_need_one_zone_on_each():
    share = spell("Share", "Target 2 Warrior monsters in your GY; Special Summon both monsters, 1 to each field.")
    crowd = [monster(f"Guard {it}") for it in "ABCD"]
    table = duel(Side(hand=[share], grave=[OAK, ASH]), Side(monsters=crowd))
    table.activate(share).pick(OAK).pick("attack").pick("attack").wait()
    assert (table.names(0, "monsters"), table.piece(ASH).controller, table.place(ASH)) == (["Oak"], 1, "monsters")
