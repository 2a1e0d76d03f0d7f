"""Bots play one game out, in any format."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from duelhall.bots import BOTS, Bot, consult
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Question
from duelhall.errors import DuelhallError

MOST_TURNS = 200
MOST_ANSWERS_A_TURN = 5000
MOST_FAULTS_KEPT = 20

LOOKS_AHEAD = "lookahead"
"""This bot copies the game, which must then be rewindable. That would slow the others."""


class StuckError(Exception):
    """A turn that never ends: a fault of the engine, a card or a bot."""


def check_bot(name: str) -> str:
    if name not in BOTS:
        raise DuelhallError(f"There is no bot called {name!r}. The bots are: {', '.join(BOTS)}.")
    return name


def play_out(
    game: Game,
    bots: Mapping[int, Bot],
    most_turns: int = MOST_TURNS,
    after_each_answer: Callable[[Game], None] | None = None,
    before_each_answer: Callable[[Game, Question, Sequence[int]], None] | None = None,
) -> None:
    """Until the game has an outcome, or is past its last turn. `bots` is by seat."""
    turn, answers = 0, 0
    while (question := game.question) and game.state.turn <= most_turns:
        answers = answers + 1 if game.state.turn == turn else 0
        turn = game.state.turn
        if answers > MOST_ANSWERS_A_TURN:
            raise StuckError(f"turn {turn} has not ended after {MOST_ANSWERS_A_TURN} answers")
        picks = consult(bots[question.seat], game)
        if before_each_answer:
            before_each_answer(game, question, picks)
        game.answer(picks)
        if after_each_answer:
            after_each_answer(game)


def spread(lengths: Counter[int]) -> dict[str, int]:
    """Of the games' lengths, given as how many games had each. All 0 if none finished."""
    left, median = lengths.total() / 2, 0
    for median in sorted(lengths):
        if (left := left - lengths[median]) <= 0:
            break
    return {"least": min(lengths, default=0), "median": median, "most": max(lengths, default=0)}
