"""The moves of bots that look ahead. The table goes on taking messages while one thinks."""

import logging
from concurrent.futures import Future
from dataclasses import dataclass

from duelhall.bots.notes import Notes
from duelhall.server import background
from duelhall.server.games import answers, windows
from duelhall.server.games.company import SLOW_BOT, bots_answer
from duelhall.server.games.record import Record
from duelhall.server.games.save import Step
from duelhall.server.games.situation import Situation
from duelhall.server.games.waiting import Waits

_log = logging.getLogger(__name__)

LOOK_EVERY = 0.03
PATIENCE_SECONDS = 8
"""After this the quick bot moves instead, as when many tables are waiting for the one process."""


@dataclass(frozen=True, slots=True)
class _Thought:
    step: Step
    future: Future[tuple[list[answers.Given], Notes]]
    since: float


class SlowBots:
    def __init__(self, record: Record, waits: Waits) -> None:
        self._record, self._waits = record, waits
        self._thought: _Thought | None = None
        self.next_look = float("-inf")

    def are_thinking(self) -> bool:
        """Starts a thought if the game waits for a bot's move. Once that is over, it is the players' `plan`.

        Responses are left to the quick bot, since a wait for one would betray that the bot holds a card.
        """
        record, players, now = self._record, self._waits.players, self._waits.clock()
        question = record.play.game.question
        if not question or question.kind != "move" or players.is_person(question.seat):
            return False
        if players.company.bot != SLOW_BOT or players.cautious:
            return False
        if (thought := self._thought) is None or thought.step is not record.step:
            future = background.submit(_plan, record.situation(record.step), players.notes.get(question.seat, Notes()))
            thought = self._thought = _Thought(record.step, future, now)
        if thought.future.done():
            if error := thought.future.exception():
                _log.error("A bot’s thought failed, so the quick bot moves", exc_info=error)
            else:
                players.plan, players.notes[question.seat] = thought.future.result()
        elif now < thought.since + PATIENCE_SECONDS:
            self.next_look = now + LOOK_EVERY
            return True
        thought.future.cancel()
        self._thought = None
        return False


def _plan(situation: Situation, notes: Notes) -> tuple[list[answers.Given], Notes]:
    """A move, and the choices that go with it."""
    game, plan = situation.game(), list[answers.Given]()
    assert game.question
    seat = game.question.seat
    while (question := game.question) and question.seat == seat:
        if plan and (question.kind == "move" or (windows.is_window(question) and question.purpose != "trigger")):
            break
        picks = bots_answer(game, SLOW_BOT, notes)
        plan.append(answers.record(question, picks))
        game.answer(picks)
    return plan, notes
