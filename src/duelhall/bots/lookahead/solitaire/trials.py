"""Trials against the Horde."""

from collections.abc import Sequence
from contextlib import suppress

from duelhall.bots.bot import asked
from duelhall.bots.heuristic.bot import HeuristicBot, is_a_move, move_of
from duelhall.bots.lookahead.merit import Ending
from duelhall.bots.lookahead.solitaire.referee import Referee
from duelhall.bots.lookahead.solitaire.tactics import Tactician
from duelhall.bots.lookahead.trial import MOST_ANSWERS, SETTING_UP, Follower, Line, Trial
from duelhall.bots.notes import Move, Step
from duelhall.bots.sight import Sight
from duelhall.engine.model.events import Event, Note
from duelhall.engine.model.game import Game
from duelhall.formats.solitaire.horde import SHIELD, aside, horde_seat

_THE_HORDES_TURN = 8
"""It costs about as much as so many answers."""
_NO_SURPRISE, _LEAST_LEFT = 0.004, 0.25
"""No surprise takes away more than all but this share of a chance, or of its lack."""
_NEVER_MADE = 1
"""Against moves that were put off until after a battle, if none came."""


class _NewTurn(Exception):
    """Stops a game that would run on through the Horde's turn."""


def try_out(line: Line, sight: Sight, seed: str, referee: Referee) -> Trial:
    """To the end of this turn, whoever's it is."""
    return _Run(sight, seed, referee, Tactician(seed, referee, barred=line.barred), None).trial(line.picks)


def play_out(steps: Sequence[Step], after_battle: Sequence[Step], sight: Sight, seed: str, referee: Referee) -> Trial:
    """A plan, or as much of it as this deal allows, and then the Horde's turn.

    The forecast already allows for the luck of that turn. So it counts only for how it differs from a sketch of the
    same deal, which is what the real cards have done.
    """
    return _Run(sight, seed, referee, Tactician(seed, referee), Follower(steps), after_battle).trial(None)


class _Run:
    def __init__(
        self,
        sight: Sight,
        seed: str,
        referee: Referee,
        own: Tactician,
        plan: Follower | None,
        later: Sequence[Step] = (),
    ) -> None:
        self._seat, self._referee, self._own, self._plan, self._later = sight.seat, referee, own, plan, later
        self._game, self._mates = sight.imagine(seed), HeuristicBot(seed)
        self._game.watcher = self._watch
        self._unseen = self._count_unseen()
        self._halfway: tuple[Ending, float, bool] | None = None
        self._moves: list[Move] = []
        self._answers = SETTING_UP

    def trial(self, first: Sequence[int] | None) -> Trial:
        game = self._game
        with suppress(_NewTurn):
            if first is not None:
                game.answer(first)
            while game.question and self._answers < MOST_ANSWERS:
                self._answers += 1
                game.answer(self._answer())
        if self._halfway is None:
            return Trial(self._referee.ending(game), self._moves, self._answers, self._count_unseen() != self._unseen)
        (chance, bonus), foreseen, is_chancy = self._halfway
        bonus -= _NEVER_MADE * bool(self._later)
        surprise = self._referee.chance(game) - foreseen
        surprise = max((_LEAST_LEFT - 1) * chance, min(surprise, (1 - _LEAST_LEFT) * (1 - chance)))
        is_chancy = is_chancy or abs(surprise) > _NO_SURPRISE
        return Trial(Ending(chance + surprise, bonus), self._moves, self._answers + _THE_HORDES_TURN, is_chancy)

    def _answer(self) -> Sequence[int]:
        ask, sight = asked(self._game)
        if sight.seat != self._seat:
            return self._mates.answer(ask, sight)
        if self._later and sight.phase == "main2" and ask.kind == "move":
            self._plan, self._later = Follower(self._later), ()
        if (picks := self._plan.answer(ask, sight) if self._plan else None) is None:
            self._own.improvises = self._plan is not None and not self._plan.is_done
            picks = self._own.answer(self._game, ask, sight)
        if is_a_move(ask):
            self._moves += [move_of(ask.offers[index]) for index in picks]
        return picks

    def _watch(self, game: Game, told: Sequence[Event] | Note) -> None:
        if game.state.phase != "draw" or isinstance(told, Note) or told[0].kind != "phase":
            return
        if self._halfway or not self._plan or game.state.acting != horde_seat(game):
            raise _NewTurn
        foreseen, is_answered = self._referee.foreseen(game)
        self._halfway = self._referee.ending(game), foreseen, self._count_unseen() != self._unseen
        self._own.holds_fire = not is_answered

    def _count_unseen(self) -> tuple[int, ...]:
        game = self._game
        return sum(not it.face_up for it in aside(game, SHIELD)), *(len(it.piles["deck"]) for it in game.state.seats)
