"""Rules that show when whole decks meet."""

from tests.table import Side, duel, monster, spell, trap

NEWT = monster("Newt", 1000, 400, race="Aqua", attribute="WATER")
HUSH = trap("Hush", "Target 1 Aqua monster; negate its effects until the end of this turn.")


def test_a_set_monster_stands_in_the_way_of_none_of_another_attribute():
    rain = spell("Rain", "If you control no non-WATER monsters: Gain 70 LP.")
    assert duel(Side(hand=(rain,), monsters=(NEWT,))).can("activate", rain)
    assert not duel(Side(hand=(rain,), monsters=((NEWT, "set"),))).can("activate", rain)


def test_a_ban_on_monsters_leaves_a_scale_to_be_placed():
    heron = monster("Heron", text="Aqua monsters in your opponent's possession cannot activate their effects.")
    frog = monster("Frog", race="Aqua", kinds="normal pendulum", scale=3)
    assert duel(Side(hand=(frog,)), Side(monsters=(heron,))).can("activate", frog)


def test_a_copy_fails_once_its_target_has_left():
    tonic = spell("Tonic", "Gain 70 LP.")
    echo = spell("Echo", "Target 1 Normal Spell in your GY; this card's effect becomes that target's effect.")
    sweep = trap("Sweep", "Target 1 Spell in either GY; banish it.")
    sides = Side(hand=(echo,), grave=(tonic,)), Side(spells=(sweep,))
    assert duel(*sides).activate(echo).wait().lp(0) == 8070
    assert duel(*sides).activate(echo).activate(sweep).wait().lp(0) == 8000


def test_a_spent_spell_sets_a_mandatory_effect_off_once_more():
    crow = monster("Crow", text="If a card(s) is sent to your GY: Gain 70 LP.")
    cull = spell("Cull", "Destroy all Aqua monsters you control.")
    assert duel(Side(hand=(cull,), monsters=(crow, NEWT))).activate(cull).wait().lp(0) == 8140


def test_an_immunity_lets_the_rest_of_its_own_effect_through():
    veil = spell("Veil", "Target 1 Aqua monster; this turn, it is unaffected by card effects, then it gains 70 ATK.")
    assert duel(Side(hand=(veil,), monsters=(NEWT,))).activate(veil).wait().stats(NEWT)[0] == 1070


def test_a_monster_goes_to_the_grave_of_its_owner():
    crow = monster("Crow", text="If a monster(s) is sent to your opponent's GY: Gain 70 LP.")
    lure = spell("Lure", "Target 1 Aqua monster your opponent controls; take control of it.")
    cull = spell("Cull", "Destroy all Aqua monsters you control.")
    table = duel(Side(hand=(lure, cull), monsters=(crow,)), Side(monsters=(NEWT,)))
    assert table.activate(lure).wait().activate(cull).wait().lp(0) == 8070


def test_what_a_monster_could_have_put_on_any_other_stays_when_it_is_negated():
    text = "Once per turn: You can target 1 Aqua monster you control; equip 1 monster from your hand to it."
    eel, imp = monster("Eel", race="Aqua", text=text), monster("Imp")
    table = duel(Side(hand=(imp,), monsters=(eel,), spells=(HUSH,))).activate(eel).wait()
    assert table.activate(HUSH).wait().place(imp) == "spells"


def test_a_monster_on_its_way_to_one_that_is_set_goes_to_the_grave():
    eel = monster("Eel", text="Once per turn: You can target 1 Aqua monster; equip that monster to this card.")
    dusk = trap("Dusk", "Target 1 Warrior monster; change it to face-down Defense Position.")
    table = duel(Side(monsters=(eel,)), Side(monsters=(NEWT,), spells=(dusk,)))
    assert table.activate(eel).activate(dusk).wait().place(NEWT) == "grave"


def test_a_skip_overlaps_one_left_from_an_earlier_turn():
    long, short = spell("Long", "Skip your next 2 Draw Phases."), trap("Short", "Skip your next Draw Phase.")
    table = duel(Side(hand=(long,), spells=(short,))).activate(long).end().end().wait().activate(short)
    assert table.end().end().wait().names(0, "hand") == []
    assert len(table.end().end().wait().names(0, "hand")) == 1


def test_the_normal_draw_is_lost_though_what_took_its_place_is_negated():
    eel = monster("Eel", text="During your Draw Phase, instead of conducting your normal draw: You can gain 70 LP.")
    gag = trap("Gag", "When a monster effect is activated: Negate the activation.", "counter")
    table = duel(Side(spells=(gag,)), Side(monsters=(eel,))).end().activate(eel).activate(gag).wait()
    assert (table.lp(1), table.names(1, "hand")) == (8000, [])


def test_a_negated_flip_summon_takes_the_materials_along():
    tower = monster("Tower", kinds="xyz", text="2 Level 11 Aqua monsters")
    gag = trap("Gag", "When a monster would be Summoned: Pay 70 LP; negate the Summon, and if you do, destroy it.")
    table = duel(Side(monsters=((tower, "set", NEWT),)), Side(spells=(gag,)))
    assert table.do("position", tower).activate(gag).wait().place(NEWT) == "grave"
