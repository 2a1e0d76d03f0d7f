"""Bots play one game out, in any format."""

from collections import Counter
from collections.abc import Callable, Mapping

from duelhall.bots import Bot, consult
from duelhall.engine.game import Game

MOST_TURNS = 200
MOST_ANSWERS_A_TURN = 5000
MOST_FAULTS_KEPT = 20


class StuckError(Exception):
    """A turn that never ends: a fault of the engine, a card or a bot."""


def play_out(
    game: Game,
    bots: Mapping[int, Bot],
    most_turns: int = MOST_TURNS,
    after_each_answer: Callable[[Game], None] | None = None,
) -> None:
    """Until the game has an outcome, or is past its last turn. `bots` is by seat."""
    turn, answers = 0, 0
    while (question := game.question) and game.state.turn <= most_turns:
        answers = answers + 1 if game.state.turn == turn else 0
        turn = game.state.turn
        if answers > MOST_ANSWERS_A_TURN:
            raise StuckError(f"turn {turn} has not ended after {MOST_ANSWERS_A_TURN} answers")
        game.answer(consult(bots[question.seat], game))
        if after_each_answer:
            after_each_answer(game)


def spread(lengths: Counter[int]) -> dict[str, int]:
    """Of the games' lengths, given as how many games had each. All 0 if none finished."""
    left, median = lengths.total() / 2, 0
    for median in sorted(lengths):
        if (left := left - lengths[median]) <= 0:
            break
    return {"least": min(lengths, default=0), "median": median, "most": max(lengths, default=0)}
