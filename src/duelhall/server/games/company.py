"""Who is at a table, and what answers for those who are not asked."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from duelhall.bots import BOTS, consult
from duelhall.bots.notes import Notes
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import IllegalAnswerError, Question
from duelhall.server.asking.placing import Positions
from duelhall.server.asking.responding import EffectKey, offered, unasked_answer
from duelhall.server.games import windows
from duelhall.server.games.answers import Given, recall
from duelhall.server.games.match import Match, Onlooker
from duelhall.server.games.rereading import made_by_hand
from duelhall.server.games.save import HostSeat, SeatStatus
from duelhall.server.messages import Preferences

QUICK_BOT, SLOW_BOT = "heuristic", "lookahead"

_TAKE_NO_STEP = ("pass", "end", "done")
_ONLY_IN_PERSON = ("consent", "alliance")
"""Nobody shows your cards, or binds you to an ally, because you were slow or away."""


@dataclass(frozen=True, slots=True)
class Company:
    """What a room tells its table. The default is someone alone."""

    names: tuple[str, ...] = ()
    bots: frozenset[int] = frozenset()
    away: frozenset[int] = frozenset()
    """People for whom a bot stands in."""
    unwatched: frozenset[Onlooker] = frozenset()
    action_seconds: int | None = None
    host: HostSeat | None = None
    bot: str = QUICK_BOT
    """A key of `BOTS`: how well the bots play."""
    beside: frozenset[int] = frozenset()
    """People at the screen of an earlier seat."""

    @classmethod
    def of_bots_but(cls, seat: int, match: Match) -> "Company":
        others = frozenset(match.onlookers) - {seat}
        return cls(bots=frozenset(it for it in others if it is not None), unwatched=others)


class Players:
    def __init__(self, match: Match, company: Company) -> None:
        self.company = company
        self.seats = [SeatStatus() for _ in range(match.players)]
        self.cautious = False
        """After a fault, bots do as little as they can, so as not to make the same move again."""
        self.plan: list[Given] = []
        """What a bot that looks ahead has resolved on: its next answers."""
        self.notes: dict[int, Notes] = {}
        self.positions = Positions()

    def is_person(self, seat: int) -> bool:
        return not (seat in self.company.bots or seat in self.company.away or self.seats[seat].left)

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if self.is_person(seat)]

    @property
    def present(self) -> list[int]:
        return [seat for seat in self.people if seat not in self.company.unwatched]

    @property
    def have_pauses(self) -> bool:
        """Whether anyone could learn something from a person's taking time. Bots take none, and learn nothing."""
        watchers = {None, *self.left} - self.company.unwatched | {*self.people}
        return len(self.seats) > 1 and len(watchers - self.company.beside) > 1

    def pause(self, game: Game) -> windows.Pause | None:
        return windows.pause(game, len(self.seats), self.people) if self.have_pauses else None

    def outdate_answers(self) -> None:
        for status in self.seats:
            status.number += 1

    @property
    def left(self) -> list[int]:
        return [seat for seat, status in enumerate(self.seats) if status.left]

    def has_assisted(self, game: Game, seat: int) -> bool:
        """Whether the seat has any card to carry out by hand: its own, one that it has taken, or the Horde's."""
        state = game.state
        if not state.seats[seat].by_hand:
            return False
        assisted = (piece for piece in state.pieces if not piece.book.script.automatic)
        if any(seat in (piece.owner, piece.controller) or piece.owner >= len(self.seats) for piece in assisted):
            return True
        # Marks can outlast the last such card, if a later release has learned to play it.
        return any(each.seat == seat for each in made_by_hand(state))

    def preferences(self, game: Game, seat: int) -> Preferences:
        chosen = self.seats[seat].preferences
        return replace(chosen, hold=False) if chosen.hold and not self.has_assisted(game, seat) else chosen

    def offered(self, game: Game, question: Question) -> list[int]:
        shown = offered(game, question, self.preferences(game, question.seat))
        if self.has_assisted(game, question.seat):
            return shown
        return [index for index in shown if question.options[index].verb != "tools"]

    def must_be_asked(self, game: Game, question: Question) -> bool:
        return self.is_person(question.seat) and self._unasked(game, question) is None

    def muted(self, game: Game, seat: int) -> list[EffectKey]:
        status = self.seats[seat]
        return status.muted if status.muted_turn == game.state.turn else []

    def _unasked(self, game: Game, question: Question) -> Sequence[int] | None:
        preferences, muted = self.preferences(game, question.seat), self.muted(game, question.seat)
        return self.positions.answer(game, question) or unasked_answer(game, question, preferences, muted)

    def answer_for(self, game: Game, question: Question) -> Sequence[int]:
        """For a bot, for a person who need not be asked, or else for one whose time has run out."""
        seat = question.seat
        if self.is_person(seat):
            picks = self._unasked(game, question)
            return self._least(game, question) if picks is None else picks
        if self.plan:
            with suppress(IllegalAnswerError):
                return recall(question, self.plan.pop(0))
            self.plan = []
        if question.purpose in _ONLY_IN_PERSON and seat in self.company.away:
            return self._least(game, question)
        if question.purpose == "consent":
            return [0]
        has_no_play = question.kind in ("chain", "tools") and not any(it.use for it in question.options)
        return self._least(game, question) if self.cautious or has_no_play else self._consult(game, seat)

    def _least(self, game: Game, question: Question) -> Sequence[int]:
        wanted = ("no",) if question.purpose in _ONLY_IN_PERSON else _TAKE_NO_STEP
        for index, option in enumerate(question.options):
            if option.verb in wanted:
                return [index]
        if question.kind == "number":
            return [question.least]
        if self.cautious or question.least == 0:
            return range(question.least)
        return self._consult(game, question.seat)

    def _consult(self, game: Game, seat: int) -> Sequence[int]:
        level = QUICK_BOT if self.company.bot == SLOW_BOT else self.company.bot
        return bots_answer(game, level, self.notes.setdefault(seat, Notes()))


def bots_answer(game: Game, level: str, notes: Notes) -> Sequence[int]:
    """Each from a new bot, so that nothing but the game and the notes decides it, and a restart changes nothing."""
    assert game.question
    state = game.state
    return consult(BOTS[level](f"{state.seed}/{game.question.seat}/{state.turn}/{len(state.history)}", notes), game)
