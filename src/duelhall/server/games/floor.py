"""Who has the floor: the people that a game waits for, what they have answered so far, and their clocks."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random

from duelhall.engine.game import Game
from duelhall.engine.questions import IllegalAnswerError, Named, Question
from duelhall.server.asking.prompts import prompt
from duelhall.server.games import answers, windows
from duelhall.server.games.company import Players
from duelhall.server.games.run import Run
from duelhall.server.games.save import Step
from duelhall.server.messages import Answer, Hint, Prompt

Clock = Callable[[], float]

IDLE_SECONDS = (1.5, 2.5)
"""Someone with nothing to do is passed for about as soon as they would click, so that it does not betray a hand."""
NOTHING_TO_DO = "Nothing is left to play, so you pass in a moment."


@dataclass(slots=True)
class Ask:
    question: Question
    shown: list[int]
    """The question's options that the prompt offers."""
    prompt: Prompt
    since: float
    idle_for: float | None
    insisted: bool
    """They are asked although their preferences would pass, as after an undo."""
    thinking: bool = False
    hint: Hint | None = None


@dataclass(slots=True)
class Wait:
    """For one question, or for a whole response window."""

    order: list[int] = field(default_factory=list)
    asks: dict[int, Ask] = field(default_factory=dict)
    given: dict[int, answers.Given] = field(default_factory=dict)
    paused_since: float | None = None
    """Set if this is an even pause."""


@dataclass(slots=True)
class Vote:
    """On going back to a step."""

    seat: int
    step: Step
    ends: float
    agreed: set[int] = field(default_factory=set)


class Floor:
    def __init__(self, players: Players, clock: Clock) -> None:
        self.players, self.clock = players, clock
        self.wait = Wait()
        self.suspended: Wait | None = None
        """The wait in which a move is being declared. To everyone else it is still going on."""
        self.vote: Vote | None = None
        self._chance = Random()

    def ask(self, seat: int) -> Ask | None:
        return self.wait.asks.get(seat) or (self.suspended.asks.get(seat) if self.suspended else None)

    # Playing on

    def go_on(self, run: Run, mover: int | None = None) -> bool:
        """Up to the next wait. True if that is part of a move that `mover` has begun, and can still cancel."""
        players = self.players
        while question := run.game.question:
            left = players.left
            if any(run.withdraw(seat) for seat in left if not run.match.ends_without(run.game, left)):
                continue
            if not (question.cancellable and question.seat == mover and players.is_person(question.seat)):
                mover = None
            # A bot's move is a wait too, though of no time, so that pages hear of each move as it is made.
            if question.kind == "move" or self._pauses(run.game) or players.must_be_asked(run.game, question):
                return mover is not None
            run.answer(players.answer_for(run.game, question))
        return False

    def _pauses(self, game: Game) -> bool:
        question, seconds = game.question, self.players.company.pause_seconds
        return bool(question and seconds and windows.takes_the_even_pause(game, question))

    def is_public(self, game: Game) -> bool:
        """Whether all may know that the game has stopped here."""
        if game.question is None or not self.players.company.pause_seconds:
            return True
        return self._pauses(game) or windows.is_asked_whatever_the_cards(game.question)

    def feed(self, run: Run) -> int | None:
        """Gives the engine the answers in seat order, up to the first that acts. Returns its seat, if a person's."""
        for seat in self.wait.order:
            question, given = run.game.question, self.wait.given.get(seat)
            assert question
            assert question.seat == seat
            picks = answers.recall(question, given) if given else self.players.answer_for(run.game, question)
            run.answer(picks)
            if picks or question.any_name:
                return seat if given else None
        return None

    # Asking

    def open(self, run: Run, cancellable: bool, insist: Collection[int] = (), earlier: Wait | None = None) -> None:
        """`earlier` is the same wait as it stood before: its answers and clocks are kept."""
        game, players, earlier = run.game, self.players, earlier or Wait()
        self.wait = wait = Wait(given=earlier.given)
        if self._pauses(game):
            wait.paused_since = self.clock() if earlier.paused_since is None else earlier.paused_since
        if game.question is None:
            return
        alone = wait.paused_since is None and all(seat == game.question.seat for seat in players.people)
        for twin, question in islice(windows.questions(game, len(players.seats)), 1 if alone else None):
            seat = question.seat
            wait.order.append(seat)
            needed = players.must_be_asked(twin, question)
            if seat not in wait.given and (needed or (seat in insist and players.is_person(seat))):
                wait.asks[seat] = self._ask(run, twin, question, cancellable, seat in insist, needed)
        for seat, old in earlier.asks.items():
            new = wait.asks.get(seat)
            if new and new.prompt == old.prompt:
                wait.asks[seat] = old
            else:
                players.seats[seat].number += 1
                if new:
                    new.prompt.number, new.since, new.thinking = players.seats[seat].number, old.since, old.thinking

    def _ask(self, run: Run, game: Game, question: Question, cancellable: bool, insist: bool, needed: bool) -> Ask:
        seat, story = question.seat, run.stories[question.seat]
        shown = self.players.offered(game, question)
        put = replace(question, use=None) if story.narrator.by_hand else question
        asking = prompt(game, story.viewer, put, shown, self.players.seats[seat].number, cancellable)
        asking.by_hand |= story.narrator.by_hand
        idle_for = None
        if question.kind == "move":
            moves = [question.options[index] for index in shown]
            for choice, move in zip(asking.choices, moves, strict=True):
                choice.costs_point = run.match.costs_point(game, move)
            if not (insist or self.players.preferences(game, seat).hold) and run.match.is_idle(game, moves):
                in_plain_sight = game.state.phase == "main2" and not _has_hidden_cards(game, seat)
                idle_for, asking.detail = 0 if in_plain_sight else self._chance.uniform(*IDLE_SECONDS), NOTHING_TO_DO
        insisted = insist and (not needed or question.kind == "move")
        return Ask(question, shown, asking, self.clock(), idle_for, insisted, thinking=insist)

    def close(self, wait: Wait | None) -> None:
        """An answer to any of its questions is stale from now on."""
        while wait and wait.asks:
            self.players.seats[wait.asks.popitem()[0]].number += 1

    def picks(self, seat: int, answer: Answer) -> Sequence[int]:
        """Raises `IllegalAnswerError` unless it answers the question that is open for this seat."""
        ask = self.ask(seat)
        picks: Sequence[int] = answer.picks
        if ask is None or answer.number != ask.prompt.number:
            raise IllegalAnswerError("That question has been answered already.")
        if answer.name is not None:
            picks = Named.of(answer.name)
        elif ask.question.kind != "number":
            if not all(0 <= pick < len(ask.shown) for pick in picks):
                raise IllegalAnswerError("That is not one of the choices.")
            picks = [ask.shown[pick] for pick in picks]
        ask.question.check(picks)
        return picks

    def give(self, seat: int, picks: Sequence[int]) -> None:
        wait = self.wait if seat in self.wait.asks else self.suspended
        assert wait
        wait.given[seat] = answers.record(wait.asks.pop(seat).question, picks)
        self.players.seats[seat].number += 1

    # Clocks

    def due(self) -> float | None:
        """When the wait is over unless someone speaks. None if it can only be ended by an answer."""
        wait = self.wait
        ends = [self.pause_ends(wait) or float("-inf")]
        for seat in wait.order:
            if (given := wait.given.get(seat)) and given.picks:
                break
            if ask := wait.asks.get(seat):
                if (end := self._runs_out(seat, ask)) is None:
                    return None
                ends.append(end)
        return max(ends) if wait.order else None

    def is_decided(self) -> bool:
        return (due := self.due()) is not None and due <= self.clock()

    def pause_ends(self, wait: Wait) -> float | None:
        return None if wait.paused_since is None else wait.paused_since + (self.players.company.pause_seconds or 0)

    def time_is_up(self, ask: Ask) -> float | None:
        seconds = self.players.company.action_seconds
        return ask.since + seconds if seconds else None

    def _runs_out(self, seat: int, ask: Ask) -> float | None:
        if self.wait.paused_since is not None and not ask.thinking:
            return self.pause_ends(self.wait)
        if self.players.seats[seat].preferences.passing and any(it.verb == "pass" for it in ask.prompt.choices):
            return ask.since
        return self.time_is_up(ask) if ask.idle_for is None else ask.since + ask.idle_for

    def restart_clocks(self) -> None:
        for wait in filter(None, (self.wait, self.suspended)):
            if wait.paused_since is not None:
                wait.paused_since = self.clock()
            for ask in wait.asks.values():
                ask.since = self.clock()


def _has_hidden_cards(game: Game, seat: int) -> bool:
    return any(not piece.face_up for place in ("hand", "monsters", "spells") for piece in game.pile(seat, place))
