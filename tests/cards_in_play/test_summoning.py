"""Summoning rules that come from a card's text."""

from dataclasses import replace

from tests.table import Side, duel, monster, spell, trap

NEWT = monster("Newt", race="Aqua")
EFT = monster("Eft", race="Aqua", level=3)
CALL = spell("Call", "Special Summon 1 Warrior monster from your hand in Attack Position.")


def test_only_one_may_be_face_up():
    hermit = monster("Hermit", text='You can only control 1 "Hermit".')
    table = duel(Side(hand=(hermit, CALL), monsters=(hermit,)))
    assert (table.can("summon", hermit), table.can("activate", CALL), table.can("set", hermit)) == (False, False, True)


def test_one_special_summon_a_turn_counts_all_copies():
    rare = monster("Rare", text='You can only Special Summon "Rare(s)" once per turn.')
    table = duel(Side(hand=(rare, rare, CALL, CALL))).activate(CALL).pick(rare).wait()
    assert (table.names(0, "monsters"), table.can("activate", CALL)) == (["Rare"], False)


def test_a_monster_may_name_the_card_that_summons_it():
    squire = monster("Squire", text='Must be Special Summoned with "Horn".')
    table = duel(Side(hand=(squire, CALL, spell("Horn", CALL.text))))
    assert not table.can("activate", CALL)
    assert table.activate("Horn").wait().place(squire) == "monsters"


def test_a_monster_counts_as_two_tributes_even_face_down():
    ox = monster("Ox", text="This card can be treated as 2 Tributes for the Tribute Summon of an Aqua monster.")
    whale = monster("Whale", race="Aqua", level=8)
    assert duel(Side(hand=(whale,), monsters=((ox, "set"),))).do("summon", whale).wait().place(whale) == "monsters"


def test_an_extra_normal_summon_may_come_first_and_is_no_set():
    host = monster("Host", text="You can Normal Summon 1 Aqua monster in addition to your Normal Summon/Set.")
    guest = monster("Guest")
    table = duel(Side(hand=(NEWT, guest), monsters=(host,))).do("summon", NEWT).pick("Use the extra Normal Summon")
    assert table.wait().can("summon", guest)
    table = duel(Side(hand=(NEWT, guest), monsters=(host,))).do("summon", guest).wait()
    assert (table.can("summon", NEWT), table.can("set", NEWT)) == (True, False)


def test_a_union_monster_equips_once_a_turn_and_comes_back_later():
    text = (
        "Once per turn, you can either: Target 1 Aqua monster you control; equip this card to it, OR: Unequip this "
        "card and Special Summon it. The equipped monster gains 70 DEF."
    )
    pod = monster("Pod", kinds="union", text=text)
    table = duel(Side(monsters=(pod, NEWT))).activate(pod).wait()
    assert (table.stats(NEWT), table.can("activate", pod)) == ((1000, 1070), False)
    assert table.end().end().wait().activate(pod).pick("attack").wait().place(pod) == "monsters"


def test_an_effect_may_place_a_scale():
    text = "If this card is destroyed: You can place this card in your Pendulum Zone."
    bob = monster("Bob", kinds="pendulum", text=text, scale=3)
    sink = spell("Sink", "Target 1 Warrior monster; destroy it.")
    assert duel(Side(hand=(sink,), monsters=(bob,))).activate(sink).activate(bob).wait().place(bob) == "spells"


def test_an_effect_may_synchro_summon():
    text = "You can pay 70 LP; immediately after this effect resolves, Synchro Summon using this card you control."
    fork = monster("Fork", kinds="tuner", level=2, text=text)
    chord = monster("Chord", kinds="synchro", level=5, text="1 Warrior Tuner + 1 Aqua monster")
    table = duel(Side(monsters=(fork, EFT, NEWT), extra=(chord,))).activate(fork).pick("attack").wait()
    assert sorted(table.names(0, "monsters")) == ["Chord", "Newt"]


def test_a_trap_may_become_a_monster():
    text = (
        "Special Summon this card as a Normal Monster (Rock/WIND/Level 2/ATK 70/DEF 90) (this card is "
        "also still a Trap)."
    )
    idol = replace(trap("Idol", text, "continuous"), origin="custom")
    assert duel(Side(spells=(idol,))).activate(idol).pick("attack").wait().stats(idol) == (70, 90)


def test_a_normal_summon_may_need_a_condition():
    shy = monster("Shy", text="Cannot be Normal Summoned, unless you control an Aqua monster.")
    alone = duel(Side(hand=(shy,)))
    assert (alone.can("summon", shy), alone.can("set", shy)) == (False, True)
    assert duel(Side(hand=(shy,), monsters=(NEWT,))).can("summon", shy)


AS_MONSTER = "Special Summon this card in Attack Position as a Normal Monster (Rock/WIND/Level 2/ATK 70/DEF 90)"
IDOL = trap("Idol", f"{AS_MONSTER}. (This card is also still a Trap.)", "continuous")
GUST = spell("Gust", "Target 1 Spell/Trap on the field; destroy that target.")


def test_a_trap_monster_is_among_the_traps_on_the_field():
    table = duel(Side(spells=(IDOL,), hand=(GUST,))).activate(IDOL).wait()
    assert table.place(IDOL) == "monsters"
    assert table.activate(GUST).wait().place(IDOL) == "grave"


def test_a_targeted_trap_does_not_escape_by_becoming_a_monster():
    assert duel(Side(hand=(GUST,)), Side(spells=(IDOL,))).activate(GUST).activate(IDOL).wait().place(IDOL) == "grave"


def test_a_trap_monster_is_still_this_card_to_the_rest_of_its_effect():
    idol = trap("Idol", f"{AS_MONSTER}, then you can equip 1 Aqua monster from your hand to this card.", "continuous")
    assert duel(Side(spells=(idol,), hand=(NEWT,))).activate(idol).do("yes").wait().place(NEWT) == "spells"


def test_a_trap_monster_that_also_changes_stats_waits_out_the_damage_step():
    text = f"{AS_MONSTER}, then you can make the ATK of 1 face-up monster your opponent controls become 70."
    idol = trap("Idol", text, "continuous")
    table = duel(Side(monsters=(NEWT,)), Side(spells=(idol,))).attack(NEWT)
    while table.question.kind == "chain":
        assert not (table.game.battle and table.game.battle.in_damage_step)
        table.decline()
    assert table.lp(1) == 7000


def test_one_target_leaves_the_only_card_that_can_be_the_next():
    both, plain = monster("Moss Reed"), monster("Moss Toad")
    rally = spell("Rally", 'Target 1 "Moss" monster and 1 "Reed" monster in your GY; add them to your hand.')
    table = duel(Side(hand=(rally,), grave=(both, plain))).activate(rally).wait()
    assert sorted(table.names(0, "hand")) == ["Moss Reed", "Moss Toad"]
