"""One answer or plan tried in one imagined game, which the heuristic bot plays on for a little while."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from duelhall.bots.bot import Bot, asked
from duelhall.bots.heuristic.bot import HeuristicBot, is_a_move, move_of
from duelhall.bots.lookahead.merit import Ending, Referee
from duelhall.bots.lookahead.steps import is_a_window, is_answering, is_planned, recall
from duelhall.bots.lookahead.wary import WaryBot
from duelhall.bots.notes import Move, Step
from duelhall.bots.sight import Ask, Sight
from duelhall.engine.model.events import Event, Note
from duelhall.engine.model.game import Game
from duelhall.engine.model.state import Phase

MOST_ANSWERS = 200
_SETTING_UP, _THE_HORDES_TURN = 3, 8
"""These cost about as much as so many answers."""


@dataclass(frozen=True, slots=True)
class Line:
    picks: tuple[int, ...]
    barred: frozenset[Move] = frozenset()
    """Moves that the seat then leaves alone, which the heuristic bot would otherwise only make a moment later."""


@dataclass(frozen=True, slots=True)
class Trial:
    ending: Ending
    moves: list[Move]
    """Those that the seat went on to make."""
    answers: int
    """What it cost, with setting it up and judging it."""


class _NewTurn(Exception):
    """Stops a game that would run on through the Horde's turn."""


def try_out(line: Line, sight: Sight, seed: str, referee: Referee) -> Trial:
    far = sight.my_turn and not sight.shared
    return _play_on(sight, seed, WaryBot(seed, barred=line.barred), line.picks, referee, far)


def play_out(steps: Sequence[Step], sight: Sight, seed: str, referee: Referee, far: bool) -> Trial:
    """A plan, or as much of it as this deal allows. With no steps, it is all played by habit."""
    return _play_on(sight, seed, _Follower(seed, steps), None, referee, far)


def plays_open(ask: Ask) -> frozenset[Move]:
    """What a plan that ends here has chosen to do without."""
    return frozenset(move_of(offer) for offer in ask.offers.values() if is_planned(offer))


class _Follower:
    """Keeps to a plan for as long as its steps can be taken, and plays the rest by habit."""

    def __init__(self, seed: str, steps: Sequence[Step]) -> None:
        self._habit, self._steps = WaryBot(seed), list(steps)
        self._ended_in: Phase | None = None

    def answer(self, ask: Ask, sight: Sight) -> Sequence[int]:
        if steps := self._steps:
            if (picks := recall(steps[0], ask, sight)) is not None:
                del steps[0]
                return picks
            if is_a_window(ask) and not is_answering(sight):
                return ()
            if ask.kind == "move":
                self._steps, self._ended_in = [], sight.phase if len(steps) == 1 else None
        is_over = ask.kind == "move" and sight.phase == self._ended_in
        self._habit.barred = plays_open(ask) if is_over else ()
        return self._habit.answer(ask, sight)


def _play_on(sight: Sight, seed: str, own: Bot, first: Sequence[int] | None, referee: Referee, far: bool) -> Trial:
    """To the end of the action in SCRY, and of the turn in Solitaire: with `far`, of the next turn too.

    Each seat answers from its own view.
    """
    game, others = sight.imagine(seed), HeuristicBot(seed)
    start, moves, answers = (game.state.turn, game.state.acting), [], 1 + _SETTING_UP
    halfway: list[Ending] = []

    def watch(game: Game, told: Sequence[Event] | Note) -> None:
        if is_a_new_turn(game, told):
            if halfway or not far:
                raise _NewTurn
            halfway.append(referee.ending(game))

    if not sight.shared:
        game.watcher = watch
    with suppress(_NewTurn):
        if first is not None:
            game.answer(first)
        while (question := game.question) and answers < MOST_ANSWERS:
            if sight.shared and question.kind == "move" and (game.state.turn, question.seat) != start:
                break
            ask, view = asked(game)
            is_own = question.seat == sight.seat and not halfway
            picks = (own if is_own else others).answer(ask, view)
            if is_own and is_a_move(ask):
                moves += [move_of(ask.offers[index]) for index in picks]
            answers += 1
            game.answer(picks)
    if halfway:
        return Trial(referee.in_hindsight(halfway[0], game), moves, answers + _THE_HORDES_TURN)
    return Trial(referee.ending(game), moves, answers)


def is_a_new_turn(game: Game, told: Sequence[Event] | Note) -> bool:
    return game.state.phase == "draw" and not isinstance(told, Note) and told[0].kind == "phase"
