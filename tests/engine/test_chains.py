from dataclasses import fields
from random import Random

import pytest

from duelhall.cards import builtin
from duelhall.engine.model.questions import IllegalAnswerError
from duelhall.engine.play.setup import Player
from duelhall.formats.duel import new_duel
from duelhall.text import compile_card
from tests.table import Side, duel, monster, spell, trap

SHOT = spell("Shot", "Target 1 monster on the field; destroy it.")
SPARK = trap("Spark", "Inflict 100 damage to your opponent.")
DENY = trap("Deny", "When a Spell Card is activated: Negate the activation, and if you do, destroy it.", "counter")


def test_a_chain_resolves_backwards_and_a_target_that_left_is_lost():
    rescue = trap("Rescue", "Target 1 monster you control; return it to the hand.")
    table = duel(Side(hand=[SHOT]), Side(monsters=[monster("Imp")], spells=[rescue])).activate(SHOT).activate(rescue)
    assert (table.place("Imp"), table.place(SHOT), table.place(rescue)) == ("hand", "grave", "grave")


def test_only_a_counter_trap_answers_a_counter_trap():
    table = duel(Side(hand=[SHOT], spells=[SPARK]), Side(monsters=[monster("Imp")], spells=[DENY]))
    table.activate(SHOT).activate(DENY)
    assert (table.game.chain, table.place("Imp"), table.place(SHOT)) == ([], "monsters", "grave")


def test_a_trap_cannot_be_activated_in_the_turn_that_it_was_set():
    table = duel(Side(hand=[SPARK])).do("set", SPARK)
    assert not table.can("activate")
    assert table.end().activate(SPARK).lp(1) == 7900


def test_simultaneous_triggers_go_mandatory_first_and_turn_player_first():
    def mourner(name, optional):
        return monster(name, text=f"If this card is sent to the GY: {'You can draw' if optional else 'Draw'} 1 card.")

    wipe = spell("Wipe", "Destroy all monsters on the field.")
    mine = Side(hand=[wipe], monsters=[mourner("My may", True), mourner("My must", False)], spells=[SPARK])
    table = duel(mine, Side(monsters=[mourner("Their may", True), mourner("Their must", False)]))
    table.activate(wipe).activate("My may").activate("Their may")
    assert [link.piece.card.name for link in table.game.chain] == ["My must", "Their must", "My may", "Their may"]


@pytest.mark.parametrize(("word", "link", "offered"), [("When", 1, True), ("When", 2, False), ("If", 2, True)])
def test_an_optional_when_effect_misses_the_timing_after_chain_link_2(word, link, offered):
    relic = monster("Relic", text=f"{word} this card is destroyed and sent to the GY: You can draw 1 card.")
    blast = trap("Blast", "Target 1 monster on the field; destroy it.")
    table = duel(Side(monsters=[relic], spells=[SPARK, blast]))
    if link == 2:
        table.activate(SPARK)
    assert table.activate(blast).is_offered(relic) == offered


def test_a_cost_stays_paid_when_the_activation_is_negated():
    bargain = spell("Bargain", "Pay 1000 LP; draw 2 cards.")
    table = duel(Side(hand=[bargain]), Side(spells=[DENY])).activate(bargain).activate(DENY)
    assert (table.lp(0), table.names(0, "hand")) == (7000, [])


def test_a_continuous_spell_that_has_left_the_field_does_nothing():
    well = spell("Well", "When this card is activated: Draw 1 card.", "continuous")
    gust = trap("Gust", "Target 1 Spell/Trap your opponent controls; destroy it.")
    assert duel(Side(hand=[well]), Side(spells=[gust])).activate(well).activate(gust).names(0, "hand") == []


def test_once_per_turn_comes_back_next_turn():
    sage = monster("Sage", text="Once per turn: You can draw 1 card.")
    table = duel(Side(monsters=[sage])).activate(sage)
    assert not table.can("activate")
    assert table.end().end().can("activate", sage)


def test_everyone_may_respond_in_seat_order_with_three_seats():
    table = duel(Side(hand=[SHOT], monsters=[monster("Imp")]), Side(spells=[SPARK]), Side(spells=[SPARK])).activate(
        SHOT
    )
    assert table.question.seat == 1
    assert table.decline().question.seat == 2


@pytest.mark.parametrize("picks", [[], [99], [-1], [0, 0], [0, 1]])
def test_an_illegal_answer_changes_nothing(picks):
    table = duel(Side(hand=[monster("Imp")]))
    question = table.question
    with pytest.raises(IllegalAnswerError):
        table.game.answer(picks)
    assert table.question is question
    assert table.do("summon", "Imp").place("Imp") == "monsters"


def test_a_copy_made_mid_chain_goes_its_own_way():
    table = duel(Side(hand=[SHOT]), Side(monsters=[monster("Imp")], spells=[DENY])).activate(SHOT)
    twin = type(table)(table.game.copy())
    assert (twin.activate(DENY).place("Imp"), table.decline().place("Imp")) == ("monsters", "grave")


def test_each_quiet_point_is_exact_and_stays_so_as_the_game_goes_on():
    def facts(state):
        return [[getattr(piece, field.name) for field in fields(piece)] for piece in state.pieces]

    deck = [compile_card(card) for card in builtin.decks()[2].deck.main]
    game, random, kept = new_duel([Player("A", deck), Player("B", deck)], "1"), Random(1), []
    while (question := game.question) and len(kept) < 200:
        if question.kind == "move":
            assert facts(game.quiet) == facts(game.state)
            kept.append((game.quiet, facts(game.state)))
        game.answer(random.sample(range(len(question.options)), question.least or random.randint(0, 1)))
    assert len(kept) > 30
    assert all(facts(quiet) == then for quiet, then in kept)
