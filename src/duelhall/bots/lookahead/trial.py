"""One answer tried in one imagined game, which the heuristic bot plays on for a little while."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from duelhall.bots.bot import asked
from duelhall.bots.heuristic.bot import HeuristicBot, is_a_move, move_of
from duelhall.bots.lookahead.forecast import chance
from duelhall.bots.notes import Move
from duelhall.bots.sight import Sight
from duelhall.engine.model.events import Event, Note
from duelhall.engine.model.game import Game

MOST_ANSWERS = 80


@dataclass(frozen=True, slots=True)
class Line:
    picks: tuple[int, ...]
    barred: frozenset[Move] = frozenset()
    """Moves that the seat then leaves alone, which the heuristic bot would otherwise only make a moment later."""


@dataclass(frozen=True, slots=True)
class Trial:
    chance: float
    moves: list[Move]
    """Those that the seat went on to make."""
    answers: int


class _NewTurn(Exception):
    """Stops a game that would run on through the Horde's turn."""


def try_out(line: Line, sight: Sight, seed: str) -> Trial:
    """To the end of the action in SCRY, and of the turn in Solitaire. Each seat answers from its own view."""
    game, seat = sight.imagine(seed), sight.seat
    own, others = HeuristicBot(seed, barred=line.barred), HeuristicBot(seed)
    start, moves, answers = (game.state.turn, game.state.acting), [], 1
    for player in game.state.seats:
        player.by_hand = False  # Bots play on, and need not be offered hand tools in every window.
    if not sight.shared:
        game.watcher = _stop_at_a_new_turn
    with suppress(_NewTurn):
        game.answer(line.picks)
        while (question := game.question) and answers < MOST_ANSWERS:
            if question.kind == "move" and (game.state.turn, question.seat) != start:
                break
            ask, view = asked(game)
            picks = (own if question.seat == seat else others).answer(ask, view)
            if question.seat == seat and is_a_move(ask):
                moves += [move_of(ask.offers[index]) for index in picks]
            answers += 1
            game.answer(picks)
    return Trial(chance(game, seat), moves, answers)


def is_a_new_turn(game: Game, told: Sequence[Event] | Note) -> bool:
    return game.state.phase == "draw" and not isinstance(told, Note) and told[0].kind == "phase"


def _stop_at_a_new_turn(game: Game, told: Sequence[Event] | Note) -> None:
    if is_a_new_turn(game, told):
        raise _NewTurn
