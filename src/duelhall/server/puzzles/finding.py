"""Going back through a lost game, turn by turn, until a bot wins it.

The bots play on the very deal that the player had, and see no more of it. So a win is proof that there is a way.
In a team, the puzzle is for whoever's turn it is, and the others play as the table's bots will.
"""

import logging
from asyncio import wrap_future
from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from duelhall.bots import Bot, HeuristicBot, LookaheadBot
from duelhall.bots.sight import Ask, Sight
from duelhall.engine.model.game import Game
from duelhall.engine.play.position import PositionError
from duelhall.errors import DuelhallError
from duelhall.lab.playing import play_out
from duelhall.server import background
from duelhall.server.games.company import Company, Players
from duelhall.server.games.record import Record
from duelhall.server.games.save import Save
from duelhall.server.games.situation import Situation
from duelhall.server.games.solitaire import SolitaireMatch

_log = logging.getLogger(__name__)

_TRIES = 3
"""From each turn: one by the quick bot, and the rest by the planner."""
_MOST_TURNS = 40
"""From the puzzle's start. A longer way to win is no puzzle."""


async def last_chance(path: Path, is_dropped: Callable[[], Awaitable[bool]]) -> Situation | None:
    """Each try is a short job of its own, so that hints and History take their turns in between."""
    for situation in reversed(await wrap_future(background.submit(_chances, path))):
        for attempt in range(_TRIES):
            if await is_dropped():
                return None
            if await wrap_future(background.submit(_wins, situation, attempt)):
                return situation
    return None


def _chances(path: Path) -> list[Situation]:
    with closing(Save(path)) as save:
        record = Record(save, *save.head())
        record.reread()
        last, match = save.step(), record.match
        if not (isinstance(match, SolitaireMatch) and last and save.status().finished):
            raise DuelhallError("A puzzle is made from a finished game of Solitaire.")
        if (outcome := record.situation(last).game().outcome) and _is_won(outcome.winners, match.players):
            raise DuelhallError("You won that game, so there is nothing to put right.")
        return list(_starts_of_turns(record, last.number))


def _starts_of_turns(record: Record, steps: int) -> Iterator[Situation]:
    turn = None
    for step in filter(None, map(record.save.step, range(steps))):
        if step.asked == "move" and not step.answers:
            try:
                situation = record.situation(step)
            except PositionError:
                continue
            if turn != (turn := situation.turn):
                yield situation


def _wins(situation: Situation, attempt: int) -> bool:
    bot = (LookaheadBot if attempt else HeuristicBot)(f"puzzle/{attempt}")
    try:
        game = situation.game()
        solver, match = game.state.acting, situation.read_match()
        mates = _Mates(game, Players(match, Company.of_bots_but(solver, match)))
        bots: dict[int, Bot] = {seat: bot if seat == solver else mates for seat in range(match.players)}
        play_out(game, bots, game.state.turn + _MOST_TURNS)
    except Exception:
        # A card that fails on one line of play need not end the search.
        _log.exception("A try at a puzzle failed")
        return False
    return game.outcome is not None and _is_won(game.outcome.winners, match.players)


def _is_won(winners: Collection[int], players: int) -> bool:
    return any(seat < players for seat in winners)


@dataclass(frozen=True, slots=True)
class _Mates:
    game: Game
    players: Players

    def answer(self, ask: Ask, sight: Sight) -> Sequence[int]:
        assert self.game.question
        return self.players.answer_for(self.game, self.game.question)
