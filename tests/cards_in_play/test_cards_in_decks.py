"""Rules that show when whole decks meet."""

from tests.table import Side, duel, monster, spell, trap

NEWT = monster("Newt", 1000, 400, race="Aqua", attribute="WATER")
HUSH = trap("Hush", "Target 1 Aqua monster; negate its effects until the end of this turn.")


def test_a_boost_of_all_its_kind_rests_on_itself_while_it_is_negated():
    eel = monster("Eel", race="Aqua", text="Once per turn: You can increase the Levels of all Aqua monsters by 2.")
    table = duel(Side(monsters=(eel, NEWT), spells=(HUSH,))).activate(eel).wait().activate(HUSH).pick(eel).wait()
    assert [table.game.now(table.piece(it)).level for it in (eel, NEWT)] == [4, 6]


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
