"""What a battle does to the monsters in it, ATK worn down to nothing, and effects open to either player."""

from tests.table import Side, duel, monster, spell

NEWT = monster("Newt", 500, 500)


def test_only_a_monster_that_had_atk_to_lose_is_destroyed():
    frost = spell(
        "Frost",
        "All monsters your opponent currently controls lose 600 ATK,"
        " then if their ATK becomes 0 by this effect, destroy them.",
    )
    table = duel(Side(hand=(frost,)), Side(monsters=(NEWT, monster("Egg", 0), monster("Ox", 700))))
    assert table.activate(frost).wait().names(1, "monsters") == ["Egg", "Ox"]


def test_a_foe_is_negated_from_its_battle_until_the_phase_ends():
    mute = monster(
        "Mute",
        600,
        text="If this card battles an opponent's monster,"
        " that opponent's monster has its effects negated during the Battle Phase only.",
    )
    toad = monster("Toad", 0, 900, text="Gains 300 DEF.")
    table = duel(Side(monsters=(mute,)), Side(monsters=((toad, "defense"),))).attack(mute, toad).wait()
    assert (table.lp(0), table.stats(toad)) == (7700, (0, 900))
    assert table.do("main2").wait().stats(toad) == (0, 1200)


def test_the_turn_player_takes_up_an_offer_on_the_other_side_of_the_table():
    well = spell(
        "Well",
        "Once per turn, during the Main Phase: The turn player can pay 300 LP; they draw 1 card.",
        "field",
    )
    table = duel(Side(hand=(well,))).activate(well).end().wait().activate(well).wait()
    assert (table.lp(0), table.lp(1), len(table.names(1, "hand"))) == (8000, 7700, 2)


def test_the_next_destruction_is_escaped_but_no_later_one():
    charm = spell(
        "Charm",
        "Target 1 monster you control; the next time that monster would be destroyed by card effect this turn,"
        " it is not destroyed, also gain 100 LP.",
    )
    bolts = [spell(name, "Destroy all monsters you control.") for name in ("Bolt", "Blast")]
    table = duel(Side(hand=(charm, *bolts), monsters=(NEWT,))).activate(charm).wait()
    assert table.activate(bolts[0]).wait().place(NEWT) == "monsters"
    assert table.activate(bolts[1]).wait().place(NEWT) == "grave"


def test_a_summon_waits_for_counters_on_a_scale():
    bell = monster(
        "Bell",
        kinds="pendulum normal",
        race="Fairy",
        scale=2,
        pendulum_text="Once per turn: You can place 2 Chime Counters on this card.",
    )
    choir = monster(
        "Choir",
        level=1,
        kinds="link effect",
        arrows=("bottom",),
        text="1 monster\nCannot be Link Summoned unless you have 2 or more Chime Counters"
        " on Fairy Monster Card(s) in your Pendulum Zone.",
    )
    table = duel(Side(hand=(bell,), monsters=(NEWT,), extra=(choir,))).activate(bell).wait()
    assert not table.can("special", choir)
    assert table.activate(bell).wait().can("special", choir)
