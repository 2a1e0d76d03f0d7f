"""The moves of bots that look ahead. The table goes on taking messages while one thinks."""

import logging
from concurrent.futures import Future
from dataclasses import dataclass
from functools import lru_cache

from duelhall.bots import BOTS, Bot, consult
from duelhall.server import background
from duelhall.server.games import answers, windows
from duelhall.server.games.company import SLOW_BOT
from duelhall.server.games.floor import Floor
from duelhall.server.games.record import Record
from duelhall.server.games.save import Step
from duelhall.server.games.situation import Situation

_log = logging.getLogger(__name__)

LOOK_EVERY = 0.03
PATIENCE_SECONDS = 8
"""After this the quick bot moves instead, as when many tables are waiting for the one process."""


@dataclass(frozen=True, slots=True)
class _Thought:
    step: Step
    future: Future[list[answers.Given]]
    since: float


class SlowBots:
    def __init__(self, record: Record, floor: Floor) -> None:
        self._record, self._floor = record, floor
        self._thought: _Thought | None = None
        self.next_look = float("-inf")

    def are_thinking(self) -> bool:
        """Starts a thought if the game waits for a bot's move. Once that is over, it is the players' `plan`.

        Responses are left to the quick bot, since a wait for one would betray that the bot holds a card.
        """
        record, players, now = self._record, self._floor.players, self._floor.clock()
        question = record.run.game.question
        is_bots_move = question and question.kind == "move" and not players.is_person(question.seat)
        if players.company.bot != SLOW_BOT or players.cautious or not is_bots_move:
            return False
        if (thought := self._thought) is None or thought.step is not record.step:
            future = background.submit(_plan, record.situation(record.step))
            thought = self._thought = _Thought(record.step, future, now)
        if thought.future.done():
            if error := thought.future.exception():
                _log.error("A bot’s thought failed, so the quick bot moves", exc_info=error)
            else:
                players.plan = list(thought.future.result())
        elif now < thought.since + PATIENCE_SECONDS:
            self.next_look = now + LOOK_EVERY
            return True
        thought.future.cancel()
        self._thought = None
        return False


def _plan(situation: Situation) -> list[answers.Given]:
    """A move, and the choices that go with it."""
    game, plan = situation.game(), list[answers.Given]()
    assert game.question
    seat = game.question.seat
    while (question := game.question) and question.seat == seat:
        if plan and (question.kind == "move" or windows.is_window(question)):
            break
        picks = consult(_bot(f"{game.state.seed}/{seat}"), game)
        plan.append(answers.record(question, picks))
        game.answer(picks)
    return plan


@lru_cache(maxsize=256)
def _bot(seed: str) -> Bot:
    """Kept from move to move, since a bot remembers what it has tried."""
    return BOTS[SLOW_BOT](seed)
