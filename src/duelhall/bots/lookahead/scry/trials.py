"""Trials in SCRY. Every seat answers from its own view.

A trial goes to the end of the action. Near the end of the game, where a few LP decide it, it goes to that end.
"""

from collections.abc import Sequence
from math import tanh

from duelhall.bots.bot import asked
from duelhall.bots.heuristic.bot import HeuristicBot, is_a_move, move_of
from duelhall.bots.lookahead.forecast import in_scry
from duelhall.bots.lookahead.leads import Leads
from duelhall.bots.lookahead.merit import Ending
from duelhall.bots.lookahead.scry.wary import WaryBot
from duelhall.bots.lookahead.steps import plays_open
from duelhall.bots.lookahead.trial import MOST_ANSWERS, SETTING_UP, Follower, Line, Trial
from duelhall.bots.lookahead.worth import worth
from duelhall.bots.notes import Step
from duelhall.bots.sight import Sight
from duelhall.engine.model.game import Game

DOUBT = 0.005
_FOR_EACH_TURN = 1 / 100_000
"""What a point of worth adds to the log odds. The forecast reads little of cards' text, and nothing of their combos."""
_SURE, _CLOSE = 0.8, 1500


class Referee:
    def __init__(self, sight: Sight, seed: str) -> None:
        assert sight.shared
        game = sight.imagine(seed)
        self._seat, self._leads = sight.seat, Leads(game, sight.seat)
        self._weight = _FOR_EACH_TURN * min(sight.shared.turns_left, 4)
        self._before = worth(game, self._seat, self._leads)

    def ending(self, game: Game) -> Ending:
        if game.outcome and game.outcome.reason == "last turn":
            # Of two games that end alike, the closer one could more easily have gone the other way.
            lps = [it.lp for it in game.state.seats]
            lead = lps.pop(self._seat) - max(lps)
            return Ending(_SURE * in_scry(game, self._seat) + (1 - _SURE) * (1 + tanh(lead / _CLOSE)) / 2, 0)
        gain = 0 if game.outcome or not self._weight else worth(game, self._seat, self._leads) - self._before
        return Ending(in_scry(game, self._seat), max(-1, min(self._weight * gain, 2)))


def is_nearly_over(sight: Sight) -> bool:
    """In the last turn, no opponent is still in Main Phase 1."""
    shared = sight.shared
    return bool(shared and not shared.turns_left and all(shared.phases[it] != "main1" for it in sight.opponents))


def try_out(line: Line, sight: Sight, seed: str, referee: Referee) -> Trial:
    return _play_on(sight, seed, referee, line, Follower(()))


def play_out(steps: Sequence[Step], sight: Sight, seed: str, referee: Referee) -> Trial:
    """A plan, or as much of it as this deal allows. With no steps, it is all played by habit."""
    return _play_on(sight, seed, referee, None, Follower(steps))


def _play_on(sight: Sight, seed: str, referee: Referee, line: Line | None, plan: Follower) -> Trial:
    game, own, others = sight.imagine(seed), WaryBot(seed, barred=line.barred if line else ()), HeuristicBot(seed)
    start, moves, answers = (game.state.turn, game.state.acting), [], SETTING_UP
    is_later, to_the_end = False, is_nearly_over(sight)
    if line:
        game.answer(line.picks)
    while (question := game.question) and answers < MOST_ANSWERS:
        is_later = is_later or (question.kind == "move" and (game.state.turn, question.seat) != start)
        if is_later and not to_the_end:
            break
        ask, view = asked(game)
        if question.seat != sight.seat:
            picks = others.answer(ask, view)
        elif (planned := plan.answer(ask, view)) is not None:
            picks = planned
        else:
            if is_later and not line:
                own.barred = ()
            elif plan.is_done and ask.kind == "move":
                own.barred = plays_open(ask) if view.phase == sight.phase else ()
            picks = own.answer(ask, view)
            moves += [move_of(ask.offers[index]) for index in picks] if is_a_move(ask) and not is_later else []
        answers += 1
        game.answer(picks)
    return Trial(referee.ending(game), moves, answers)
