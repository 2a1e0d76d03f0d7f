"""Declarations, coins and dice, which no recorded duel has; and digging in the Deck."""

from collections import Counter

import pytest

from tests.table import FILLER, Side, duel, monster, scry, spell

NEWT = monster("Newt", race="Aqua")
IMP = monster("Imp", 400, race="Fiend")


def lp_after(card, seeds=120):
    tables = (duel(Side(hand=(card,)), seed=str(seed)).activate(card).wait() for seed in range(seeds))
    return Counter(table.lp(0) - 8000 for table in tables)


def test_several_coins_come_to_the_number_of_heads():
    gains = lp_after(spell("Purse", "Toss a coin 3 times, then gain LP equal to the number of heads x 10."))
    assert set(gains) == {0, 10, 20, 30}
    assert gains[10] + gains[20] > 2 * (gains[0] + gains[30])


def test_each_result_of_a_die_has_its_own_case():
    text = (
        "Roll a six-sided die, then gain 10 LP if you roll 1 or 2, gain 20 LP if you roll 3, or lose 30 LP "
        "if you roll 6."
    )
    gains = lp_after(spell("Bones", text))
    assert set(gains) == {10, 20, 0, -30}
    assert min(gains[10], gains[0]) > max(gains[20], gains[-30])


def test_of_two_dice_the_player_takes_one():
    pair = spell("Pair", "Roll a six-sided die twice, choose 1 result, and gain LP equal to that result x 10.")
    tables = (duel(Side(hand=(pair,)), seed=str(seed)).activate(pair).wait() for seed in range(20))
    table = next(table for table in tables if table.question.purpose == "result")
    higher = table.offered()[-1][1]
    assert table.pick(higher).lp(0) == 8000 + 10 * int(higher)


@pytest.mark.parametrize(("name", "hand"), [("Newt", ["Newt"]), ("Imp", [])])
def test_a_declared_name_is_held_against_the_card(name, hand):
    text = (
        "Declare 1 card name; excavate the top card of your Deck, and if it is the declared card, add it to your hand."
    )
    guess = spell("Guess", text)
    table = duel(Side(hand=(guess,), deck=(NEWT, IMP))).activate(guess).pick(name).wait()
    assert table.names(0, "hand") == hand


def test_a_card_that_stays_remembers_its_declared_type():
    text = "Activate this card by declaring 1 Attribute. Monsters with that Attribute lose 300 DEF."
    law, sun = spell("Law", text, "continuous"), monster("Sun", attribute="LIGHT")
    table = duel(Side(hand=(law,), monsters=(NEWT, sun))).activate(law).pick("LIGHT").wait().end().wait()
    assert (table.stats(NEWT), table.stats(sun)) == ((1000, 1000), (1000, 700))


def test_cards_go_back_in_the_order_chosen():
    peek = spell("Peek", "Reveal the top 2 cards of your Deck, also place them on top of your Deck, in any order.")
    table = duel(Side(hand=(peek,), deck=(NEWT, IMP, *FILLER))).activate(peek).pick(IMP).wait()
    assert table.names(0, "deck")[-2:] == ["Newt", "Imp"]


def test_a_virus_takes_what_is_drawn_until_it_runs_out():
    text = (
        "Look at your opponent's hand, all Aqua monsters they control, and all cards they draw until the end of their "
        "1st turn, and destroy all monsters with 500 or less ATK."
    )
    plague = spell("Plague", text)
    table = duel(Side(hand=(plague,)), Side(hand=(NEWT, IMP), deck=(IMP, IMP, IMP))).activate(plague)
    table.end().end().end().wait()
    assert (table.names(1, "grave"), table.names(1, "hand")) == (["Imp", "Imp"], ["Newt", "Imp"])


def test_a_monster_banished_for_a_time_comes_back_as_it_stood_and_unsummoned():
    blink = spell("Blink", "Target 1 Aqua monster; banish it until the End Phase.")
    table = duel(Side(hand=(blink,)), Side(monsters=((NEWT, "defense"),))).activate(blink).wait()
    assert table.place(NEWT) == "banished"
    assert (table.end().wait().names(1, "monsters"), table.position(NEWT)) == (["Newt"], "defense")


def test_with_many_seats_each_player_deals_with_their_own_deck():
    urn = spell(
        "Urn", "Both players reveal the top 2 cards from their Decks, then add any remaining cards to their hand."
    )
    table = scry(Side(hand=(urn,)), Side(deck=(NEWT, IMP, *FILLER))).activate(urn).wait()
    assert [len(table.names(seat, "hand")) for seat in range(4)] == [2, 2, 2, 2]
    assert table.names(1, "hand") == ["Newt", "Imp"]
