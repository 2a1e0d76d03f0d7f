"""The cards here are invented or renamed, so that the bot can go only by what they do."""

from dataclasses import replace

import pytest

from duelhall.bots import HeuristicBot, RandomBot, consult
from duelhall.cards import builtin
from duelhall.engine.model.game import Game
from duelhall.engine.play.setup import Player
from duelhall.formats.duel import Duel, new_duel
from duelhall.lab.invariants import check_invariants
from duelhall.lab.playing import play_out
from duelhall.text import compile_card
from tests.table import Side, Table, duel, lay_out, monster, solitaire, spell, trap

POOL = {card.name: card for card in builtin.pool()}
SMITE = spell("Smite", "Target 1 monster on the field; destroy it.")
SWEEP = spell("Sweep", "Destroy all monsters on the field.")
SWORD = spell("Sword", "The equipped monster gains 1000 ATK.", "equip")
AMBUSH = replace(POOL["Mirror Force"], name="Ambush")
GIANT = monster("Giant", 2600, 2000, level=6)


def play_turn(table, seats=(0,)):
    """The bot answers for these seats until the turn is over. Anyone else passes."""
    bot, game = HeuristicBot("test"), table.game
    turn = game.state.turn
    while game.question and game.state.turn == turn:
        if game.question.seat in seats:
            game.answer(consult(bot, game))
        elif game.question.kind == "move":
            table.end()
        else:
            game.answer(range(game.question.least))
    return table


def test_it_summons_its_strongest_and_attacks():
    table = play_turn(duel(Side(hand=[monster("Weak", 900), monster("Strong", 1800)])))
    assert table.names(0, "monsters") == ["Strong"]
    assert table.lp(1) == 6200


def test_it_tributes_its_weakest_and_only_when_that_pays():
    table = play_turn(duel(Side(hand=[GIANT], monsters=[monster("Knight", 1900), monster("Rat", 500, 500)])))
    assert sorted(table.names(0, "monsters")) == ["Giant", "Knight"]
    table = play_turn(duel(Side(hand=[monster("Oaf", 1500, level=5)], monsters=[monster("Knight", 1900)])))
    assert table.names(0, "monsters") == ["Knight"]


def test_it_hides_from_a_stronger_monster():
    you = Side(hand=[monster("Rat", 1200)], monsters=[monster("Knight", 1900)])
    table = play_turn(duel(you, Side(monsters=[GIANT])))
    assert (table.position("Rat"), table.position("Knight"), table.lp(0)) == ("set", "defense", 8000)


def test_it_shares_out_its_attackers_so_that_both_win():
    you = Side(monsters=[monster("Big", 2000), monster("Small", 1300)])
    table = play_turn(duel(you, Side(monsters=[monster("Guard", 1800), monster("Page", 1000)])))
    assert (table.names(0, "monsters"), table.names(1, "monsters")) == (["Big", "Small"], [])


def test_it_aims_harm_at_the_opponents_best_and_help_at_its_own():
    you = Side(hand=[SMITE, SWORD], monsters=[monster("Knight", 1500)])
    table = play_turn(duel(you, Side(monsters=[monster("Page", 1000), GIANT])))
    assert (table.place("Giant"), table.place("Page"), table.stats("Knight")[0]) == ("grave", "grave", 2500)


def test_it_keeps_cards_that_could_only_hurt_itself_or_help_the_opponent():
    assert play_turn(duel(Side(hand=[SMITE, SWEEP], monsters=[GIANT]))).names(0, "hand") == ["Smite", "Sweep"]
    assert play_turn(duel(Side(hand=[SWORD]), Side(monsters=[GIANT]))).names(0, "hand") == ["Sword"]


def test_it_sweeps_the_field_before_it_summons():
    table = play_turn(duel(Side(hand=[monster("Knight", 1900), SWEEP]), Side(monsters=[GIANT, GIANT])))
    assert (table.names(0, "monsters"), table.lp(1)) == (["Knight"], 6100)


def test_where_it_chooses_the_targets_it_steers_an_attack_into_its_strongest():
    guide = monster("Guide", 100, text="You choose the attack targets for your opponent's attacks.")
    table = duel(Side(monsters=[monster("Knight", 1900)]), Side(monsters=[guide, GIANT])).do("battle").do("attack")
    assert play_turn(table, seats=(1,)).place("Knight") == "grave"


def test_it_sets_a_trap_and_springs_it():
    table = play_turn(duel(Side(hand=[AMBUSH]), Side(monsters=[GIANT, monster("Knight", 1900)])))
    assert table.place("Ambush") == "spells"
    play_turn(table.attack("Giant"))
    assert (table.names(1, "monsters"), table.lp(0)) == ([], 8000)


def test_it_negates_the_opponents_card_and_not_its_own():
    veto = trap("Veto", "When a Spell Card is activated: Negate the activation, and if you do, destroy it.", "counter")
    table = play_turn(duel(Side(hand=[SMITE], spells=[veto]), Side(hand=[SWEEP], monsters=[GIANT])))
    assert (table.place("Giant"), table.place("Veto")) == ("grave", "spells")
    table = play_turn(duel(Side(hand=[SWEEP]), Side(monsters=[GIANT], spells=[veto])).activate(SWEEP), seats=(1,))
    assert (table.place("Giant"), table.place("Veto")) == ("monsters", "grave")


def test_it_does_not_pay_more_than_it_gets():
    bargain = spell("Bargain", "Pay 2000 LP; draw 2 cards.")
    assert play_turn(duel(Side(hand=[bargain]))).lp(0) == 6000
    assert play_turn(duel(Side(hand=[bargain], lp=2100))).lp(0) == 2100


def test_it_makes_an_xyz_monster_only_if_that_is_an_improvement():
    xyz = monster("Champion", 2500, 2000, kinds="xyz", text="2 Level 4 monsters")
    pair = [monster("Left", 1400), monster("Right", 1400)]
    table = play_turn(duel(Side(monsters=pair, extra=[xyz]), Side(monsters=[monster("Foe", 2200)])))
    assert (table.place("Champion"), table.place("Foe")) == ("monsters", "grave")
    pair = [monster("Left", 2000), monster("Right", 2000)]
    assert play_turn(duel(Side(monsters=pair, extra=[xyz]))).place("Champion") == "extra"


@pytest.mark.parametrize(("atk", "field"), [(3000, "Spire"), (1000, "Tower")])
def test_it_puts_an_xyz_monster_on_top_of_another_only_if_that_is_an_improvement(atk, field):
    text = '3 Level 5 monsters\nYou can also Xyz Summon this card by using "Tower" you control.'
    you = Side(monsters=[monster("Tower", 2000)], extra=[monster("Spire", atk, level=5, kinds="xyz effect", text=text)])
    assert play_turn(duel(you)).names(0, "monsters") == [field]


def test_it_leaves_a_shield_alone_until_it_can_break_it():
    you = Side(monsters=[monster("Knight", 1900), monster("Squire", 1800)], deck=[SWORD, SWORD])
    table = play_turn(solitaire(you, shields=[monster("Wall", 0, 2500)]))
    assert table.place("Wall") == "aside"
    assert sum(bool(event.kind == "attack") for event in table.game.state.history) == 0
    play_turn(play_turn(table))
    assert table.winners == (0,)


def test_it_breaks_a_known_shield_with_a_boost_from_the_hand():
    angel = replace(POOL["Honest"], name="Angel")
    table = solitaire(Side(hand=[angel], monsters=[monster("Paladin", 1800, attribute="LIGHT")]), shields=[GIANT])
    table.piece("Giant").face_up = True
    table.game.state.seats[0].normal_summons = 1
    play_turn(table.do("battle"))
    assert (table.place("Giant"), table.place("Angel"), table.place("Paladin")) == ("grave", "grave", "monsters")


@pytest.mark.parametrize("kind", [HeuristicBot, RandomBot])
def test_a_bot_never_reaches_for_hand_tools(kind):
    riddle = spell("Riddle", "Ponder the unknowable.")
    game, bot = duel(Side(hand=[riddle, monster("Knight", 1900)], by_hand=True)).game, kind("test")
    offered = 0
    while game.question and game.state.turn < 9:
        picks = consult(bot, game)
        offered += any(option.by_hand for option in game.question.options)
        assert not any(game.question.options[pick].by_hand for pick in picks)
        game.answer(picks)
    assert offered


def test_it_gives_up_an_effect_that_it_could_use_for_ever():
    well = monster("Well", text="During your Main Phase: You can gain 1000 LP.")
    table = play_turn(duel(Side(monsters=[well], lp=1000)))
    assert table.game.state.turn == 4
    assert 2000 < table.lp(0) <= 7000


def test_among_three_seats_it_aims_at_the_strongest_opponent():
    state = lay_out([Side(hand=[SMITE]), Side(monsters=[monster("Page", 1500)]), Side(monsters=[GIANT])])
    state.turn, state.phase = 4, "main1"
    table = play_turn(Table(Game(Duel(), state)))
    assert (table.place("Giant"), table.place("Page")) == ("grave", "monsters")


def test_it_beats_the_random_bot_in_a_plain_duel():
    wins = 0
    for number, entry in enumerate(builtin.decks() * 4):
        player = Player("Bot", [*map(compile_card, entry.deck.main)], [*map(compile_card, entry.deck.extra)])
        game, seat = new_duel([player, player], str(number), rewindable=False), number // 4 % 2
        play_out(game, {seat: HeuristicBot(str(number)), 1 - seat: RandomBot(str(number))}, 200, check_invariants)
        wins += game.outcome.winners == (seat,)
    assert wins >= 14


def test_it_puts_a_card_that_takes_control_on_the_best_monster_of_its_rival():
    leash = spell("Leash", "Take control of the equipped monster.", "equip")
    table = duel(Side(hand=[leash], monsters=[monster("Own", 100)]), Side(monsters=[monster("Runt", 500), GIANT]))
    assert "Giant" in play_turn(table).names(0, "monsters")
