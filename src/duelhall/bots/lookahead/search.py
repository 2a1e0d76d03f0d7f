"""Plans a Main Phase: plays it out in an imagined game, and again from wherever it might have gone otherwise.

Other players are taken not to respond. A position that is met a second time is not played on from.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, replace

from duelhall.bots.bot import asked
from duelhall.bots.heuristic import HeuristicBot
from duelhall.bots.lookahead.hunches import Hunch, Hunches
from duelhall.bots.lookahead.leads import Leads
from duelhall.bots.lookahead.steps import checksum, last_step, pick_of
from duelhall.bots.lookahead.worth import worth
from duelhall.bots.notes import Step
from duelhall.bots.sight import Ask, Sight
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Question
from duelhall.engine.model.state import Piece, State, Where

EFFORT = 900
"""In answers to an imagined game. It is no clock, so one seed gives one plan on any machine."""
MOST_STEPS = 120
_GOING_BACK = 3
"""Setting a game up again costs about as much as this many answers."""
_A_STEP = 10
"""Of two plans that end alike, the shorter is better."""
_MOMENTUM, _HABIT = 0.25, 2500
"""A position is promising by this share of the moves that are open. A step of the best line is liked so much more."""
_NOVELTY, _WEARINESS, _DOUBT = 1500, 400, 0.3
"""A fork is gone back to sooner for a step that is new, and later each time, and as its next answer is less liked."""
_SHOWN: tuple[Where, ...] = ("monsters", "spells", "hand", "grave", "banished", "materials")


@dataclass(frozen=True, slots=True)
class Plan:
    steps: tuple[Step, ...]
    worth: float

    @property
    def monsters(self) -> list[str]:
        """The names of those that it ends on."""
        return [pick.card for pick in self.steps[-1].picks]


@dataclass(slots=True, eq=False)
class _Fork:
    """A question with answers that have yet to be tried."""

    parent: _Fork | None
    origin: State | None
    """The last quiet point. None for the question at which the search began."""
    since: tuple[Sequence[int], ...]
    steps: tuple[Step, ...]
    untried: list[Hunch]
    expects: int = 0
    first_liking: float = 0
    tries: int = 0
    promise: float = float("-inf")
    """Of the best position that it has led to."""
    line: Collection[Step] = ()


Worth = Callable[[Game, Collection[int]], float]
"""Of a position at which a plan could stop, given the pieces that are imagined draws."""


def plans(
    sight: Sight, seed: str, effort: int = EFFORT, hunch: Sequence[Step] = (), judge: Worth | None = None
) -> list[Plan]:
    """For the open question, in the seat's own Main Phase: one for each position found, the best first.

    `hunch` has steps to try first, such as those that are left of an earlier plan.
    """
    search = _Search(sight, seed, judge)
    search.run(effort, frozenset(hunch))
    return sorted(search.found.values(), key=lambda it: -it.worth)


class _Search:
    def __init__(self, sight: Sight, seed: str, judge: Worth | None) -> None:
        self._sight, self._seed, self._seat = sight, seed, sight.seat
        game = self._imagine()
        self._rules, self._time, self._past = game.rules, _time_of(game), len(game.state.history)
        self._leads = Leads(game, sight.seat)
        self._worth = judge or (lambda game, unknown: worth(game, sight.seat, self._leads, unknown))
        self._hunches, self._others = Hunches(self._leads), HeuristicBot(seed)
        self._forks: list[_Fork] = []
        self._tried: set[Step] = set()
        self._promises: dict[Hashable, float] = {}
        self._spent = 0
        self.found: dict[Hashable, Plan] = {}

    def run(self, effort: int, liked: Collection[Step]) -> None:
        self._play(self._imagine(), None, None, (), (), liked)
        while self._spent < effort and self._forks:
            fork = max(self._forks, key=self._urgency)
            fork.tries += 1
            game = Game(self._rules, fork.origin.copy(), rewindable=False) if fork.origin else self._imagine()
            for picks in fork.since:
                game.answer(picks)
            self._spent += _GOING_BACK + len(fork.since)
            picks, steps = self._take(fork, fork.untried[0])
            game.answer(picks)
            self._play(game, fork, fork.origin, (*fork.since, picks), steps, fork.line)

    def _imagine(self) -> Game:
        game = self._sight.imagine(self._seed)
        if game.question and game.question.kind == "move":
            # Its moves are listed again, as they will be whenever it is gone back to.
            return Game(game.rules, game.state, rewindable=False)
        return game

    def _urgency(self, fork: _Fork) -> float:
        hunch = fork.untried[0]
        novelty = _NOVELTY * (hunch.step not in self._tried)
        return fork.promise + novelty - _WEARINESS * fork.tries + _DOUBT * (hunch.liking - fork.first_liking)

    def _take(self, fork: _Fork, hunch: Hunch) -> tuple[Sequence[int], tuple[Step, ...]]:
        fork.untried.remove(hunch)
        if not fork.untried:
            self._forks.remove(fork)
        self._tried.add(hunch.step)
        return hunch.picks, (*fork.steps, replace(hunch.step, expects=fork.expects))

    def _play(
        self,
        game: Game,
        fork: _Fork | None,
        origin: State | None,
        since: tuple[Sequence[int], ...],
        steps: tuple[Step, ...],
        liked: Collection[Step],
    ) -> None:
        """On from the fork, by its hunches, for as long as any move looks good."""
        while (question := game.question) and len(since) + len(steps) < MOST_STEPS:
            self._spent += 1
            if question.kind == "move" and _time_of(game) != self._time:
                break
            ask, sight = asked(game)
            if question.seat != self._seat or _is_an_idle_window(question):
                picks = () if question.kind == "chain" and not question.least else self._others.answer(ask, sight)
            else:
                hunches = self._hunches.at(game, ask, sight, self._drawn(game))
                fork = _Fork(fork, origin, since, steps, hunches)
                if question.kind == "move":
                    fork.expects = self._expected(game, ask)
                    if not self._reach(game, fork) or not hunches:
                        return
                    origin = fork.origin = game.state.snapshot(origin)
                    since = fork.since = ()
                self._forks.append(fork)
                fork.first_liking = hunches[0].liking
                hunch = max(hunches, key=lambda it: it.liking + _HABIT * (it.step in liked))
                if question.kind == "move" and hunch.liking <= 0 and hunch.step not in liked:
                    return
                picks, steps = self._take(fork, hunch)
            since = (*since, picks)
            game.answer(picks)
        if game.question is None or game.question.kind == "move":
            self._reach(game, _Fork(fork, origin, since, steps, []))

    def _reach(self, game: Game, here: _Fork) -> bool:
        """Notes a position at which the plan could stop. True if it is new."""
        cards, moves = _position(game), here.untried
        position = cards, frozenset(it.step for it in moves)
        if is_new := position not in self._promises:
            value = self._worth(game, self._drawn(game)) - _A_STEP * len(here.steps)
            momentum = sum(max(it.liking, 0) / turn for turn, it in enumerate(moves[:3], 1))
            self._promises[position] = value + _MOMENTUM * momentum
            if cards not in self.found or value > self.found[cards].worth:
                end = last_step((it.card.name for it in game.pile(self._seat, "monsters")), here.expects)
                self.found[cards] = Plan((*here.steps, end), value)
        promise, line = self._promises[position] - (not is_new) * _NOVELTY, frozenset(here.steps)
        fork: _Fork | None = here
        while fork and fork.promise < promise:
            fork.promise, fork.line, fork = promise, line, fork.parent
        return is_new

    def _drawn(self, game: Game) -> set[int]:
        events = game.state.history[self._past :]
        return {it.card for it in events if it.kind == "drew" and it.card is not None}

    def _expected(self, game: Game, ask: Ask) -> int:
        assert game.question
        options, unknown = game.question.options, self._drawn(game)
        known = (it for at, it in ask.offers.items() if (piece := options[at].piece) and piece.id not in unknown)
        return checksum(pick_of(offer, self._seat) for offer in known)


def _time_of(game: Game) -> tuple[int, int, str]:
    return game.state.turn, game.state.acting, game.state.phase


def _is_an_idle_window(question: Question) -> bool:
    """What could be activated in it answers nothing, and so could as well be a move."""
    answers_something = any(it.use and it.use.events for it in question.options)
    return question.kind == "chain" and not question.least and not answers_something


def _position(game: Game) -> Hashable:
    seats = game.state.seats
    cards = Counter(_how_it_lies(game, it) for seat in seats for place in _SHOWN for it in seat.piles[place])
    return frozenset(cards.items()), tuple(seat.lp for seat in seats), len(game.state.lingering)


def _how_it_lies(game: Game, piece: Piece) -> Hashable:
    where = piece.card.name, piece.controller, piece.place
    if not piece.on_field:
        return where
    return where, piece.face_up, piece.defending, game.now(piece).atk, bool(piece.card.arrows) and piece.zone
