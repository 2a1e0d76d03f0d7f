"""Whom a table waits for, what they have answered so far, and their clocks. It never moves the game itself."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from math import inf
from random import Random

from duelhall.cards.card import Card
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import IllegalAnswerError, Named, Question
from duelhall.server.asking.placing import Arriving, to_be_summoned
from duelhall.server.asking.prompts import prompt
from duelhall.server.asking.responding import effect_key
from duelhall.server.clock import Clock
from duelhall.server.games import answers, windows
from duelhall.server.games.company import Players
from duelhall.server.games.match import PassedOver
from duelhall.server.games.playthrough import Playthrough
from duelhall.server.games.save import Step
from duelhall.server.messages import Answer, Hint, Prompt

IDLE_SECONDS = (1.5, 2.5)
"""Someone with nothing to do is passed for about as soon as they would click, so that it does not betray a hand."""
NOTHING_TO_DO = "Nothing is left to play, so you pass in a moment."
NOTHING_NEW = "Nothing new can be played, so you pass in a moment. Pick a glowing card to stay."
NO_ATTACKS = "No attack is left, so you go on to Main Phase 2 in a moment."


@dataclass(frozen=True, slots=True)
class Idling:
    """The move that is made for someone who has nothing else worth doing."""

    seconds: float
    pick: int


@dataclass(slots=True)
class Ask:
    question: Question
    shown: list[int]
    """The question's options that the prompt offers."""
    prompt: Prompt
    since: float
    idling: Idling | None
    insisted: bool
    """They are asked although their preferences would pass, as after an undo."""
    summoned: list[list[Arriving]]
    """For each choice, the monsters whose position may come with it."""
    hint: Hint | None = None


@dataclass(slots=True)
class Wait:
    """For one question, or for a whole response window."""

    order: list[tuple[int, str]] = field(default_factory=list)
    """The seat and the purpose of each question."""
    asks: dict[int, Ask] = field(default_factory=dict)
    given: dict[int, list[answers.Given]] = field(default_factory=dict)
    pause: windows.Pause | None = None
    pause_ends: float = -inf

    def answer(self, seat: int, purpose: str) -> answers.Given | None:
        return next((it for it in self.given.get(seat, ()) if it.purpose == purpose), None)


@dataclass(frozen=True, slots=True)
class Grievance:
    """A complaint of a card, once it has been found in order."""

    seat: int
    card: Card
    step: Step
    """Where the game is to go back to."""


@dataclass(slots=True)
class Vote:
    """On going back to a step."""

    seat: int
    step: Step
    ends: float
    grievance: Grievance | None = None
    """Its card is then to be played by hand, too."""
    agreed: set[int] = field(default_factory=set)


class Waits:
    def __init__(self, players: Players, clock: Clock) -> None:
        self.players, self.clock = players, clock
        self.current = Wait()
        self.suspended: Wait | None = None
        """The wait in which a move is being declared. To everyone else it is still going on."""
        self.vote: Vote | None = None
        self.bluffs: dict[int, float | None] = {}
        """Since when each bluffer has held the game. None for one who is to hold it after the next play."""
        self._chance = Random()

    def ask(self, seat: int) -> Ask | None:
        return self.current.asks.get(seat) or (self.suspended.asks.get(seat) if self.suspended else None)

    @property
    def undecided(self) -> list[int]:
        """In the vote. Whoever is not there is not waited for."""
        return [seat for seat in self.players.present if self.vote and seat not in self.vote.agreed]

    # Asking

    def open(
        self, play: Playthrough, cancellable: bool, insist: Collection[int] = (), earlier: Wait | None = None
    ) -> None:
        """`earlier` is the same wait as it stood before: its answers and clocks are kept."""
        game, players, earlier = play.game, self.players, earlier or Wait()
        self.current = wait = Wait(given=earlier.given, pause=earlier.pause, pause_ends=earlier.pause_ends)
        if not wait.pause and (pause := players.pause(game)):
            wait.pause, wait.pause_ends = pause, self.clock() + pause.length(self._chance)
        if game.question is None:
            return
        alone = not wait.pause and all(seat == game.question.seat for seat in players.people)
        for twin, question in islice(windows.questions(game, len(players.seats)), 1 if alone else None):
            seat = question.seat
            wait.order.append((seat, question.purpose))
            if seat in wait.asks or any(it.picks or it.purpose == question.purpose for it in wait.given.get(seat, ())):
                continue
            needed = players.must_be_asked(twin, question)
            if needed or (seat in insist and players.is_person(seat)):
                wait.asks[seat] = self._ask(play, twin, question, cancellable, seat in insist, needed)
        for seat, old in earlier.asks.items():
            new = wait.asks.get(seat)
            if new and new.prompt == old.prompt:
                wait.asks[seat] = old
            else:
                players.seats[seat].number += 1
                if new:
                    new.prompt.number, new.since = players.seats[seat].number, old.since

    def _ask(
        self, play: Playthrough, game: Game, question: Question, cancellable: bool, insist: bool, needed: bool
    ) -> Ask:
        seat, story = question.seat, play.stories[question.seat]
        guidance, preferences = play.match.guidance(game, question), self.players.preferences(game, seat)
        shown = guidance.allowed if guidance else self.players.offered(game, question)
        put = replace(question, use=None) if story.narrator.by_hand else question
        asking = prompt(game, story.viewer, put, shown, self.players.seats[seat].number, cancellable)
        asking.by_hand |= story.narrator.by_hand
        idling, options = None, [question.options[index] for index in shown]
        summoned: list[list[Arriving]] = []
        for choice, option in zip(asking.choices, options, strict=True):
            choice.costs_point = question.kind == "move" and play.match.costs_point(game, option)
            summoned.append([] if guidance or preferences.every_placing else to_be_summoned(game, question, option))
            choice.stands = bool(summoned[-1])
        if guidance:
            asking.lesson, asking.detail, asking.least = guidance.step, guidance.instruction, 1
        elif question.kind == "move" and not (insist or preferences.hold):
            earlier = self.players.seats[seat].passed_over
            if verb := play.match.idle_move(game, options, earlier, brisk=not preferences.every_pass):
                has_plays = any(it.piece for it in options)
                in_plain_sight = game.state.phase == "main2" and not (has_plays or _has_hidden_cards(game, seat))
                pick = next(index for index in shown if question.options[index].verb == verb)
                idling = Idling(0 if in_plain_sight else self._chance.uniform(*IDLE_SECONDS), pick)
                asking.detail = NO_ATTACKS if verb == "main2" else NOTHING_NEW if has_plays else NOTHING_TO_DO
                asking.passes_soon = True
        insisted = insist and (not needed or question.kind == "move")
        return Ask(question, shown, asking, self.clock(), idling, insisted, summoned)

    def close(self, *waits: Wait | None) -> None:
        """An answer to any of their questions is stale from now on."""
        for wait in waits:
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
        if ask.prompt.lesson and not picks:
            raise IllegalAnswerError(f"In this lesson: {ask.prompt.detail}")
        return picks

    def heed(self, game: Game, seat: int, answer: Answer) -> None:
        """What an answer says of questions to come. Before it is given."""
        ask, players = self.ask(seat), self.players
        assert ask
        question, options = ask.question, [ask.question.options[index] for index in ask.shown]
        if answer.mute and windows.is_window(question) and not answer.picks:
            status, keys = players.seats[seat], filter(None, map(effect_key, options))
            status.muted, status.muted_turn = sorted({*players.muted(game, seat), *keys}), game.state.turn
        if question.kind == "number" or answer.name is not None or len(answer.picks) != 1:
            return
        picked = options[answer.picks[0]]
        players.positions.note(game, seat, ask.summoned[answer.picks[0]], answer.position)
        if question.kind == "move" and any(it.verb == "pass" for it in options):
            others = tuple(it.key for it in options if it.piece and it is not picked)
            players.seats[seat].passed_over = PassedOver(picked.verb, others, game.state.turn, len(game.state.history))

    def forget_what_was_heeded(self) -> None:
        """After an undo, which may be of that very decision."""
        for status in self.players.seats:
            status.muted, status.passed_over = [], None

    def give(self, seat: int, picks: Sequence[int]) -> Question:
        """Returns the question that they answer."""
        wait = self.current if seat in self.current.asks else self.suspended
        assert wait
        question = wait.asks.pop(seat).question
        wait.given.setdefault(seat, []).append(answers.record(question, picks))
        self.players.seats[seat].number += 1
        return question

    # Clocks

    def due(self) -> float:
        """When the wait is over unless someone speaks. Never, if only a person can end it."""
        wait = self.current
        ends = [wait.pause_ends if wait.order else inf]
        for seat, purpose in wait.order:
            if (given := wait.answer(seat, purpose)) and given.picks and purpose in windows.PURPOSES:
                return max(ends)
            if (ask := wait.asks.get(seat)) and ask.question.purpose == purpose:
                ends.append(self._runs_out(seat, ask))
        # To a bluffer, as to anyone else, an activation is something new to answer.
        held = [] if self.suspended else [since for since in self.bluffs.values() if since is not None]
        return max([*ends, *map(self.time_is_up, held)])

    def time_is_up(self, since: float) -> float:
        return since + (self.players.company.action_seconds or inf)

    def _runs_out(self, seat: int, ask: Ask) -> float:
        if self.players.seats[seat].preferences.passing and any(it.verb == "pass" for it in ask.prompt.choices):
            return ask.since
        return ask.since + ask.idling.seconds if ask.idling else self.time_is_up(ask.since)

    def unspoken(self, game: Game, question: Question) -> Sequence[int]:
        """The answer of whoever gave none."""
        ask, passing = self.current.asks.get(question.seat), self.players.seats[question.seat].preferences.passing
        return [ask.idling.pick] if ask and ask.idling and not passing else self.players.answer_for(game, question)

    def too_late(self) -> list[Ask]:
        """The questions whose timers have run out, where the player had not asked to be passed for."""
        asks = self.current.asks.items()
        return [it for seat, it in asks if self._runs_out(seat, it) == self.time_is_up(it.since) <= self.clock()]

    def restart_clocks(self) -> None:
        for wait in filter(None, (self.current, self.suspended)):
            for ask in wait.asks.values():
                ask.since = self.clock()

    def renew_bluffs(self) -> None:
        """When everyone is shown something new: holds are over, and those that were waiting for a play begin."""
        wait, armed = self.current, [seat for seat, since in self.bluffs.items() if since is None]
        is_play = wait.pause is windows.AFTER_A_PLAY
        self.bluffs = {seat: self.clock() if is_play and seat not in wait.asks else None for seat in armed}


def _has_hidden_cards(game: Game, seat: int) -> bool:
    return any(not piece.face_up for place in ("hand", "monsters", "spells") for piece in game.pile(seat, place))
