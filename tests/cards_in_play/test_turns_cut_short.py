"""Effects that take away a turn or the rest of one, and that change the hand size."""

from tests.table import Side, duel, monster, scry, solitaire, spell, trap

NAP = spell("Nap", "Gain 70 LP, then it becomes the End Phase of this turn.")
LEAP = spell("Leap", "Gain 70 LP, also skip your opponent's next turn.")


def test_a_turn_that_is_ended_passes_to_the_next_player():
    table = duel(Side(hand=[NAP])).activate(NAP).wait()
    assert table.game.state.acting == 1


def test_a_turn_that_is_ended_twice_takes_no_later_turn_with_it():
    doze = trap("Doze", "Gain 30 LP, then it becomes the End Phase of this turn.")
    table = duel(Side(hand=[NAP], spells=[doze])).activate(NAP).activate(doze).wait()
    assert (table.lp(0), table.game.state.acting) == (8100, 1)
    assert table.end().wait().game.state.acting == 0


def test_a_skipped_turn_has_no_draw_and_is_skipped_only_once():
    table = duel(Side(hand=[LEAP])).activate(LEAP).end().wait()
    assert (table.game.state.acting, table.names(1, "hand")) == (0, [])
    assert table.end().wait().game.state.acting == 1


def test_the_horde_can_lose_a_turn():
    table = solitaire(Side(hand=[LEAP]))
    before = table.names(1, "deck")
    table.activate(LEAP).end().wait()
    assert (table.game.state.acting, table.names(1, "deck")) == (0, before)


def test_in_scry_only_one_players_turn_ends():
    rest = monster("Rest")
    table = scry(Side(hand=[NAP]), Side(hand=[rest]))
    turn = table.game.state.turn
    table.activate(NAP).wait()
    assert (table.game.state.turn, table.question.seat, table.can("summon", rest)) == (turn, 1, True)
    table.do("pass").wait()
    assert table.question.seat != 0


def test_a_hand_size_limit_can_be_changed():
    purse = spell("Purse", "Your hand size limit becomes 1.", "continuous")
    table = duel(Side(hand=[purse, monster("One"), monster("Two"), monster("Three")])).activate(purse).end().wait()
    assert (table.question.purpose, table.question.least) == ("hand limit", 2)
