"""The shared turn, actions and the end of the game."""

import pytest

from duelhall.engine.play.setup import Player
from duelhall.errors import DuelhallError
from duelhall.formats.scry.actions import phase_of
from duelhall.formats.scry.settings import Settings
from duelhall.formats.scry.start import new_game
from duelhall.text import compile_card
from tests.table import FILLER, Side, monster, scry, spell, trap

KNIGHT, IMP = monster("Knight", 1500), monster("Imp")
SPARK = trap("Spark", "Inflict 100 damage to your opponent.")


def players(count, extra=()):
    return [Player(f"P{seat}", [*map(compile_card, FILLER)], [*map(compile_card, extra)]) for seat in range(count)]


def finish_turn(table):
    turn = table.game.state.turn
    while table.wait().question and table.game.state.turn == turn:
        table.do("main2" if table.can("main2") else "pass")
    return table


def test_everyone_starts_with_four_cards_and_draws_a_fifth_and_dice_pick_the_opener():
    games = [new_game(players(4), Settings(), str(seed)) for seed in range(20)]
    assert {len(games[0].pile(seat, "hand")) for seat in range(4)} == {5}
    assert {game.question.seat for game in games} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("count", "teams", "message"), [(1, "off", "2 to 6"), (7, "off", "2 to 6"), (3, "on", "four or six")]
)
def test_a_table_that_cannot_play_is_refused(count, teams, message):
    with pytest.raises(DuelhallError, match=message):
        new_game(players(count), Settings(teams=teams), "1")


@pytest.mark.parametrize(("setting", "size"), [("off", 0), ("on", 1)])
def test_the_extra_deck_is_a_setting(setting, size):
    rank = monster("Rank", kinds="xyz", text="2 Level 4 monsters")
    assert len(new_game(players(2, [rank]), Settings(extra_deck=setting), "1").pile(0, "extra")) == size


def test_an_extra_deck_monster_costs_the_point_and_takes_any_monster_zone():
    link = monster("Node", defense=None, level=1, kinds="link", text="1 Normal Monster")
    table = scry(Side(monsters=[IMP], extra=[link], hand=[KNIGHT]), extra_deck="on").do("special", link)
    assert (table.piece(link).zone, table.can("summon")) == (0, False)


def test_3_card_rush_is_a_choice_and_an_empty_deck_does_not_lose():
    table = scry(Side(), Side(), Side(hand=[IMP, IMP]), Side(deck=()), phase="draw").do("yes").do("no")
    assert [len(table.names(seat, "hand")) for seat in range(4)] == [3, 1, 3, 0]
    assert table.winners is None


def test_one_point_an_action_and_no_limit_on_summons_in_a_turn():
    table = scry(Side(hand=[KNIGHT, IMP]), players=2).do("summon", KNIGHT).pick("defense")
    assert (table.position(KNIGHT), table.can("summon")) == ("defense", False)
    assert table.do("pass").do("pass").can("summon", IMP)


def test_a_set_trap_is_live_once_the_action_is_over():
    table = scry(Side(hand=[SPARK, IMP]), Side(hand=[KNIGHT]), players=2).do("set", SPARK)
    assert not table.can("activate")
    assert table.do("pass").do("set", KNIGHT).is_offered(SPARK)


def test_quick_effects_are_free_in_anyones_action_even_from_the_hand():
    sprite = monster("Sprite", text="(Quick Effect): You can discard this card; gain 500 LP.")
    table = scry(Side(hand=[IMP]), Side(), Side(hand=[sprite])).do("set", IMP).activate(sprite)
    assert table.lp(2) == 8500


def test_each_player_has_a_phase_and_the_turn_ends_when_all_are_in_main_2():
    table = scry(players=3).do("battle").do("pass").do("main2").do("pass")
    assert [phase_of(table.game, seat) for seat in range(3)] == ["battle", "main2", "main1"]
    assert finish_turn(table).game.state.turn == 2


def test_ending_the_battle_phase_ends_only_the_attackers():
    halt = trap("Halt", "When an EARTH monster declares an attack: Negate the attack, then end the Battle Phase.")
    table = scry(Side(), Side(monsters=[KNIGHT]), Side(spells=[halt]), players=3).do("battle").do("pass")
    table.do("battle").do("attack").name_player(0).activate(halt).wait()
    assert [phase_of(table.game, seat) for seat in range(3)] == ["battle", "main2", "main1"]


def test_a_round_with_no_play_moves_the_earliest_on():
    table = scry(players=2).do("pass").do("battle").do("pass").do("pass").do("pass")
    assert [phase_of(table.game, seat) for seat in range(2)] == ["battle", "battle"]


def test_simultaneous_triggers_go_in_seat_order_from_the_acting_player():
    def mourner(name):
        return Side(monsters=[monster(name, text="If this card is sent to the GY: Gain 100 LP.")], spells=[SPARK])

    wipe = spell("Wipe", "Destroy all monsters on the field.")
    table = scry(mourner("First"), Side(hand=[wipe]), mourner("Third"), mourner("Fourth")).do("pass").activate(wipe)
    while table.place("First") == "monsters":
        table.decline()
    assert [link.piece.card.name for link in table.game.chain] == ["Third", "Fourth", "First"]


def test_an_action_ends_after_50_activations():
    pump = monster("Pump", text="You can pay 1 LP; gain 1 LP.")
    table, count = scry(Side(monsters=[pump])), 0
    while table.question.seat == 0:
        table.activate(pump)
        count += 1
    assert count == 50


def test_a_turn_ends_after_40_rounds():
    yoyo = monster("Yoyo", text="You can return this card from the field to the hand.")
    table, rounds = scry(Side(hand=[yoyo]), players=2), 0
    while table.game.state.turn == 1:
        table.do("summon", yoyo).pick("attack").activate(yoyo).do("pass").do("pass")
        rounds += 1
    assert rounds == 40


def test_only_the_defenders_monsters_cause_a_replay():
    call = trap("Call", "Target 1 monster in your GY; Special Summon it in Attack Position.")
    table = (
        scry(Side(monsters=[KNIGHT]), Side(), Side(spells=[call], grave=[IMP])).do("battle").do("attack").name_player(1)
    )
    while table.game.battle is None:
        table.decline()
    assert table.activate(call).wait().lp(1) == 6500


def test_the_damage_step_is_open_to_everyone():
    sap = trap("Sap", "Target 1 face-up monster on the field; it loses 500 ATK until the end of this turn.")
    table = scry(Side(monsters=[KNIGHT]), Side(), Side(spells=[sap])).do("battle").do("attack").name_player(1)
    while not table.game.battle.in_damage_step:
        table.decline()
    assert table.activate(sap).wait().lp(1) == 7000


def test_the_game_ends_at_0_lp_and_the_highest_lp_wins_not_the_attacker():
    table = scry(Side(monsters=[KNIGHT], lp=2000), Side(lp=1000), Side(lp=9000), Side(lp=9000))
    assert table.do("battle").do("attack").name_player(1).winners == (2, 3)


def test_the_game_ends_after_the_last_turn_and_the_opener_may_rotate():
    table, openers = scry(Side(hand=FILLER[:1], lp=100), players=2, turns=5, opener="rotating", rush_draw="off"), []
    while table.question:
        openers.append(table.question.seat)
        finish_turn(table)
    assert (openers, table.winners) == ([0, 1, 0, 1, 0], (1,))


def test_a_card_that_wins_outright_wins():
    fate = spell("Fate", "You win the Duel.")
    assert scry(Side(hand=[fate], lp=100)).activate(fate).winners == (0,)
