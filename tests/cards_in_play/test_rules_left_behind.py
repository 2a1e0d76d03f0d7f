"""Effects that leave a rule behind them: by a coin, for the rest of the turn, or for as long as something is so."""

from tests.table import Side, duel, monster, spell, trap

GIANT, MOUSE = monster("Giant", 2000), monster("Mouse", 500)
BALM = spell("Balm", "Gain 70 LP.")


def test_a_monster_keeps_the_effect_of_the_side_that_came_up():
    seer = monster(
        "Seer",
        text="If this card is Summoned: Toss a coin.\n"
        "● Heads: This card gains 35 ATK.\n● Tails: This card gains 4 DEF.",
    )
    tables = [duel(Side(hand=[seer]), seed=str(seed)).do("summon", seer).wait() for seed in range(12)]
    assert {table.end().wait().stats(seer) for table in tables} == {(1035, 1000), (1000, 1004)}


def test_what_is_awaited_this_turn_happens_each_time_and_only_this_turn():
    vigil = spell("Vigil", "This turn, each time a monster is Normal Summoned, gain 30 LP.")
    table = duel(Side(hand=[vigil, GIANT]), Side(hand=[MOUSE])).activate(vigil).do("summon", GIANT).wait()
    assert table.lp(0) == 8030
    assert table.end().do("summon", MOUSE).wait().lp(0) == 8030


def test_a_trick_for_a_battle_acts_in_it_and_is_not_offered_afterwards():
    snare = spell(
        "Snare",
        "Target 1 monster you control; this turn, if that monster battles an opponent's monster, "
        "banish that opponent's monster at the start of the Damage Step.",
    )
    sides = Side(hand=[snare], monsters=[MOUSE]), Side(monsters=[GIANT])
    table = duel(*sides).activate(snare).attack(MOUSE, GIANT).wait()
    assert (table.place(GIANT), table.lp(0)) == ("banished", 8000)
    assert not duel(*sides).do("battle").do("main2").wait().can("activate", snare)


def test_a_rule_ends_with_what_it_hangs_on():
    idol = monster("Idol", text="Once per turn: You can target 1 monster your opponent controls; "
                   "it loses 450 ATK while this card is face-up on the field.")  # fmt: skip
    exile = spell("Exile", "Banish all monsters you control.")
    table = duel(Side(hand=[exile], monsters=[idol]), Side(monsters=[GIANT])).activate(idol).wait()
    assert table.stats(GIANT)[0] == 1550
    assert table.activate(exile).wait().stats(GIANT)[0] == 2000


def test_nothing_answers_a_summon_that_is_shielded():
    call = "Special Summon 1 monster from your GY."
    shield = " Your opponent cannot activate cards or effects when that monster is Special Summoned."
    pit = trap("Pit", "When your opponent Special Summons a monster: Gain 20 LP.")
    for text, is_answered in ((call, True), (call + shield, False)):
        recall = spell("Recall", text)
        table = duel(Side(hand=[recall], grave=[GIANT]), Side(spells=[pit])).activate(recall).pick("attack")
        assert table.is_offered(pit) == is_answered


def test_an_oath_lets_only_face_down_monsters_come():
    hush = spell(
        "Hush",
        "Gain 10 LP. You cannot Special Summon the turn you activate this card, except in face-down Defense Position.",
    )
    loud = spell("Loud", "Special Summon 1 monster from your GY in Attack Position.")
    soft = spell("Soft", "Special Summon 1 monster from your GY in face-down Defense Position.")
    table = duel(Side(hand=[hush, loud, soft], grave=[GIANT])).activate(hush).wait()
    assert (table.can("activate", loud), table.can("activate", soft)) == (False, True)


def test_a_trap_monster_goes_back_to_being_a_trap():
    totem = trap(
        "Totem",
        "Once per turn: You can Special Summon this card as an Effect Monster (Rock/EARTH/Level 2/ATK 300/DEF 600) "
        "with the following effect (this card is also still a Trap).\n"
        "● Once per turn: You can place this card face-up in your Spell & Trap Zone.",
        "continuous",
    )
    table = duel(Side(spells=[totem])).activate(totem).wait()
    table.activate(totem).pick("attack").wait()
    assert table.place(totem) == "monsters"
    assert table.activate(totem).wait().place(totem) == "spells"


def test_a_monster_is_made_a_spirit():
    veil = spell("Veil", "Target 1 face-up monster you control; it is treated as a Spirit monster.")
    purge = spell("Purge", "Destroy all Spirit monsters on the field.")
    table = duel(Side(hand=[veil, purge], monsters=[GIANT])).wait()
    assert not table.can("activate", purge)
    assert table.activate(veil).wait().activate(purge).wait().place(GIANT) == "grave"
