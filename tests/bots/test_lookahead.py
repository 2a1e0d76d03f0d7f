"""The look-ahead bot, and the hints that it gives."""

from random import Random

import pytest

from duelhall.bots import HeuristicBot, LookaheadBot, RandomBot, consult, hint
from duelhall.bots.lookahead import planner
from duelhall.bots.lookahead.forecast import in_scry, network
from duelhall.bots.lookahead.scry import player as in_a_shared_turn
from duelhall.bots.lookahead.scry import rows as scry_rows
from duelhall.bots.lookahead.scry.wary import WaryBot
from duelhall.bots.lookahead.sketch.reading import ground_of, sketch_of
from duelhall.bots.lookahead.sketch.rows import row as row_of
from duelhall.bots.lookahead.solitaire import player as against_the_horde
from duelhall.bots.notes import Notes
from duelhall.engine.play.view.vantage import Vantage
from tests.bots.games import GAMES, with_other_secrets
from tests.bots.test_redeal import layout
from tests.table import Side, duel, monster, scry, solitaire, spell, trap

KNIGHT, GIANT = monster("Knight", 1900), monster("Giant", 2600, 2000, level=6)
RABBLE = [monster(f"Imp {n}", 1100 + 20 * n, level=3) for n in range(30)]


def picked(game, picks):
    options = [game.question.options[index] for index in picks]
    return [(it.verb, it.piece.card.name if it.piece else it.seat) for it in options]


@pytest.mark.parametrize("format_", GAMES)
def test_two_games_that_differ_only_in_what_is_hidden_get_the_same_trials_and_answer(format_, monkeypatch):
    trials, random, compared = [], Random(1), 0
    player = against_the_horde if format_ == "solitaire" else in_a_shared_turn

    def recording(*arguments, try_out=player.try_out):
        trials.append(try_out(*arguments))
        return trials[-1]

    def thinking(game):
        trials.clear()
        return consult(LookaheadBot("blind", notes := Notes()), game), notes.plan, list(trials)

    monkeypatch.setattr(player, "try_out", recording)
    game, bot = GAMES[format_]("blind"), HeuristicBot("blind")
    while game.question and compared < 6:
        if game.question.kind == "move" and not game.since_quiet and game.state.turn > 1:
            before, other = layout(game), with_other_secrets(game, game.question.seat, random)
            thought = thinking(game)
            assert thought == thinking(other)
            assert layout(other) != before == layout(game)
            compared += any(thought[1:])
        game.answer(consult(bot, game))
    assert compared >= 6


def test_it_does_not_know_which_shield_would_break():
    shields = [monster("Paper", 100, 100), monster("Steel", 3000, 3000)]
    answers = set()
    for row in (shields, shields[::-1]):
        table = solitaire(Side(monsters=[KNIGHT]), Side(deck=RABBLE), shields=row).do("battle").do("attack")
        answers.add(tuple(consult(LookaheadBot("test"), table.game)))
    assert len(answers) == 1


def test_it_finds_a_win_that_the_heuristic_bot_cannot_read():
    bonfire = spell("Bonfire", "Pay 3000 LP; inflict 1000 damage to your opponent for every 2 cards in your Deck.")
    game = scry(Side(spells=[bonfire]), Side(lp=3000), players=2).game
    assert picked(game, consult(HeuristicBot("test"), game)) != [("activate", "Bonfire")]
    assert picked(game, consult(LookaheadBot("test"), game)) == [("activate", "Bonfire")]
    assert picked(game, hint(game, "test").picks) == [("activate", "Bonfire")]


def test_its_effort_is_bounded_however_many_choices_it_has(monkeypatch):
    answers = []

    def counting(*arguments, try_out=in_a_shared_turn.try_out):
        answers.append((trial := try_out(*arguments)).answers)
        return trial

    game = scry(Side(hand=RABBLE[:6], monsters=RABBLE[6:9])).game
    monkeypatch.setattr(in_a_shared_turn, "try_out", counting)
    monkeypatch.setattr(planner, "MOST_PLANS", 0)
    consult(LookaheadBot("test"), game)
    unbounded = len(answers)
    monkeypatch.setattr(in_a_shared_turn, "BUDGET", 1)
    consult(LookaheadBot("test"), game)
    assert len(answers) - unbounded == 1 < unbounded


def test_the_weights_fit_the_rows_that_they_are_read_with():
    alone, shared = GAMES["solitaire"]("rows"), GAMES["scry"]("rows")
    sketched = row_of(sketch_of(alone, ground_of(alone, 0)))
    seated = scry_rows.rows(scry_rows.board_of(shared, shared.rules))[0]
    for name, numbers in (("scry", seated), ("own turn", sketched), ("horde's turn", sketched)):
        weights = network(name)
        assert {len(weights.direct), *(len(unit) - 1 for unit in weights.layers[0])} == {len(numbers)}


def test_the_forecast_prefers_what_anyone_would():
    better, plain, worse = (in_scry(scry(side).game, 0) for side in (Side(monsters=[GIANT]), Side(), Side(lp=4000)))
    assert better > plain > worse


def test_in_a_plain_duel_it_summons_the_stronger_monster():
    game = duel(Side(hand=[KNIGHT, RABBLE[0]])).game
    assert picked(game, consult(LookaheadBot("test"), game)) == [("summon", "Knight")]


@pytest.mark.parametrize("format_", GAMES)
def test_a_hint_is_legal_leaves_the_game_alone_and_names_no_hidden_card(format_):
    game, bot, reasons = GAMES[format_]("hints"), RandomBot("hints"), set()
    for number in range(60):
        if (question := game.question) and (question.kind != "move" or number % 3 == 0):
            before, sight, pieces = layout(game), Vantage(question.seat, b""), game.state.pieces
            advice = hint(game, "hints")
            question.check(advice.picks)
            assert (game.question, layout(game)) == (question, before)
            known = {it.card.name for it in pieces if sight.knows(it) or it.owner == question.seat}
            secrets = {it.card.name for it in pieces if not any(it.card.name in name for name in known)}
            assert not [name for name in secrets if name in " ".join((advice.reason, *advice.plan))]
            reasons.add(advice.reason)
        if question:
            game.answer(consult(bot, game))
    assert len(reasons) > 5


def test_a_hint_gives_the_figures_of_the_battle():
    table = scry(Side(monsters=[GIANT]), Side(monsters=[KNIGHT], lp=500), players=2, phase="battle")
    advice = hint(table.wait().game, "test")
    assert picked(table.game, advice.picks) == [("attack", "Giant")]
    assert advice.reason == "Giant has 2600 ATK, against the 1900 ATK of Knight."


def test_a_hint_sees_the_last_blow():
    table = solitaire(Side(monsters=[KNIGHT])).do("battle").wait()
    assert hint(table.game, "test").reason == "No Shield is left, so a direct attack by Knight wins."


def test_a_hint_says_what_a_card_can_do():
    snare = trap("Snare", "When an opponent's monster declares an attack: Target the attacking monster; destroy it.")
    table = scry(Side(monsters=[GIANT]), Side(spells=[snare], lp=2000), players=2).attack(GIANT)
    assert hint(table.game, "test").reason == "This is a good moment for Snare, which can destroy something."


def test_it_sees_what_its_cards_will_do_in_the_hordes_turn():
    piper = monster("Piper", 200, 200, text="Monsters your opponent controls cannot declare an attack.")
    horde = Side(monsters=[monster(f"Ogre {n}", 2800) for n in range(3)], deck=RABBLE)
    game = solitaire(Side(hand=[monster("Wall", 1900, 2200), piper], lp=2000, deck=RABBLE), horde, RABBLE[:3]).game
    assert picked(game, consult(LookaheadBot("test"), game)) == [("summon", "Piper")]


def test_it_keeps_a_shelter_until_it_is_attacked():
    truce = trap("Truce", "You take no battle damage this turn.")
    horde = Side(deck=[monster(f"Mite {n}", 900, level=1) for n in range(30)])
    game = solitaire(Side(spells=[truce], deck=RABBLE, lp=800), horde, RABBLE[:3]).game
    bot, used_in = LookaheadBot("test"), []
    while not used_in and (game.state.acting == 0 or game.state.phase != "end"):
        picks = consult(bot, game)
        used_in += [game.state.phase] * (picked(game, picks) == [("activate", "Truce")])
        game.answer(picks)
    assert used_in == ["battle"]


def test_at_a_full_table_it_does_not_bare_a_weak_monster_for_a_small_prize():
    def first_move(bot):
        others = [Side(monsters=[monster("Mite", 1000, 300)]), Side(monsters=[KNIGHT]), Side(monsters=[KNIGHT])]
        game = scry(Side(hand=[monster("Squire", 1300)]), *others).game
        return picked(game, consult(bot("test", Notes(asked_to_ally=[1])), game))

    assert (first_move(HeuristicBot), first_move(WaryBot)) == ([("summon", "Squire")], [("set", "Squire")])


def test_a_defender_stands_up_only_when_the_hand_is_played_out():
    table = scry(Side(hand=[KNIGHT], monsters=[(GIANT, "defense")]), *[Side(monsters=[RABBLE[0]])] * 3)
    game, bot, moves = table.game, WaryBot("test", Notes(asked_to_ally=[1])), []
    while ("battle", None) not in moves:
        picks = consult(bot, game)
        moves += picked(game, picks) if game.question.seat == 0 and game.question.kind == "move" else []
        game.answer(picks)
    assert moves == [("set", "Knight"), ("pass", None), ("position", "Giant"), ("battle", None)]


def test_in_the_last_turn_it_attacks_only_when_the_others_have():
    table = scry(Side(monsters=[GIANT]), *[Side(monsters=[KNIGHT], deck=()) for _ in range(3)])
    table.game.state.turn = table.game.rules.settings.turns
    game, bots, attackers = table.game, [WaryBot("test"), *[HeuristicBot("test")] * 3], []
    while game.question:
        picks = consult(bots[seat := game.question.seat], game)
        attackers += [seat] * (picked(game, picks)[:1] in ([("attack", "Giant")], [("attack", "Knight")]))
        game.answer(picks)
    assert attackers.index(0) == len(attackers) - 1 > 0


def test_it_seeks_an_ally_before_the_first_attacks():
    def first_move(bot):
        game = scry(Side(monsters=[KNIGHT]), *[Side(monsters=[KNIGHT])] * 3).game
        return picked(game, consult(bot("test"), game))[0][0]

    assert first_move(WaryBot) == "ally" != first_move(HeuristicBot)
