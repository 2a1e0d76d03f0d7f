"""Skipped phases, counted turns, and effects that concern other effects."""

from tests.table import Side, duel, monster, scry, spell, trap

NEWT = monster("Newt", race="Aqua")
SINK = spell("Sink", "Target 1 Aqua monster; destroy it.")
LAZE = spell("Laze", "Gain 70 LP, also skip your next 2 Draw Phases.")


def test_two_skips_of_a_phase_overlap():
    table = duel(Side(hand=(LAZE, LAZE))).activate(LAZE).activate(LAZE)
    hands = [len(table.end().end().wait().names(0, "hand")) for _ in range(3)]
    assert hands == [0, 0, 1]


def test_in_a_shared_turn_only_the_player_who_skips_misses_the_draw():
    table = scry(Side(hand=(LAZE,)), rush_draw="off").activate(LAZE)
    while table.wait().game.state.turn == 1:
        table.do("main2" if table.can("main2") else "pass")
    assert [len(table.names(seat, "hand")) for seat in range(4)] == [0, 1, 1, 1]


def test_a_spell_that_remains_counts_its_turns():
    fog = spell("Fog", "This card remains on the field for 2 of your opponent's turns. Aqua monsters gain 70 ATK.")
    table = duel(Side(hand=(fog,), monsters=(NEWT,))).activate(fog)
    assert [table.end().end().wait().stats(NEWT)[0] for _ in range(2)] == [1070, 1000]


def test_a_later_action_lets_the_earlier_phases_go_by():
    chest = spell("Chest", "Banish 1 card from your GY. During your 3rd Standby Phase after activation, draw 4 cards.")
    table = duel(Side(hand=(chest,), grave=(NEWT,))).activate(chest)
    assert [len(table.end().end().wait().names(0, "hand")) for _ in range(3)] == [1, 2, 7]


def test_a_die_decides_whether_a_targeting_effect_is_negated():
    text = (
        "When resolving a Spell effect that targets this card, roll a six-sided die and negate that effect "
        "if you roll a 1 or 2."
    )
    eel = monster("Eel", race="Aqua", text=text)
    tables = [duel(Side(hand=(SINK,)), Side(monsters=(eel,)), seed=str(n)).activate(SINK).wait() for n in range(60)]
    assert 10 <= [table.place(eel) for table in tables].count("monsters") <= 30


def test_a_card_that_cannot_be_negated_is_answered_in_vain():
    veto = trap("Veto", "When a Spell Card is activated: Pay 70 LP; negate the activation.", "counter")
    oath = spell("Oath", "Gain 70 LP. This card's activation and effect cannot be negated.")
    table = duel(Side(hand=(oath,)), Side(spells=(veto,))).activate(oath).activate(veto).wait()
    assert (table.lp(0), table.lp(1)) == (8070, 7930)


def test_a_flip_effect_may_be_negated_in_the_damage_step_where_a_plain_quick_play_cannot_be_used():
    grub = monster("Grub", 100, 100, text="FLIP: Target 1 Dragon monster on the field; destroy it.", kinds="flip")
    text = (
        "When a card or effect is activated that would destroy a Dragon monster on the field (Quick Effect): "
        "You can pay 70 LP; negate the activation."
    )
    drake = monster("Drake", 2000, race="Dragon", text=text)
    gale = spell("Gale", "Target 1 Set Spell/Trap your opponent controls; banish it.", "quick-play")
    table = duel(Side(monsters=(drake,), spells=(gale,)), Side(monsters=((grub, "set"),), spells=(LAZE,)))
    table.attack(drake, grub)
    assert table.is_offered(drake)
    assert table.game.battle.in_damage_step
    assert not table.can("activate", gale)
    assert table.activate(drake).wait().place(drake) == "monsters"


def test_a_revealed_hand_is_known_only_while_the_card_stays():
    lamp = monster("Lamp", race="Aqua", text="Your opponent must keep their hand revealed.")
    table = duel(Side(hand=(SINK,), monsters=(lamp,)), Side(hand=(NEWT,))).wait()
    assert table.piece(NEWT).revealed
    assert not table.activate(SINK).wait().piece(NEWT).revealed
