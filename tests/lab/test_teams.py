import pytest

from duelhall.bots import BOTS
from duelhall.cards import builtin
from duelhall.engine.play.setup import Player
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.start import new_game
from duelhall.lab import invariants
from duelhall.lab.playing import play_out
from duelhall.text import compile_card


@pytest.mark.parametrize("seed", range(9))
def test_a_team_of_bots_plays_each_horde_to_the_end(seed):
    count, horde = 2 + seed % 5, builtin.hordes()[seed % len(builtin.hordes())]
    decks = [builtin.decks()[(seed + seat) % 4].deck for seat in range(count)]
    players = [Player(deck.name, [*map(compile_card, deck.main)], [*map(compile_card, deck.extra)]) for deck in decks]
    scripts = [*map(compile_card, horde.deck.main)]
    game = new_game(players, scripts, Settings.parse(horde.settings), str(seed), rewindable=False)
    bots = {seat: BOTS["random" if (seed + seat) % 3 else "heuristic"](f"{seed}/{seat}") for seat in range(count)}
    play_out(game, bots, most_turns=400, after_each_answer=invariants.check_invariants)
    assert game.outcome.winners in (tuple(range(count)), (count,))
