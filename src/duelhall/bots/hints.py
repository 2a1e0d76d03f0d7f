"""The strongest bot's move, for a person who asks."""

from dataclasses import dataclass

from duelhall.bots.bot import asked
from duelhall.bots.lookahead import LookaheadBot
from duelhall.bots.reasons import reason
from duelhall.engine.model.game import Game


@dataclass(frozen=True, slots=True)
class Hint:
    picks: tuple[int, ...]
    """For `Game.answer`. Empty means: do not respond, or choose nothing."""
    reason: str


def hint(game: Game, seed: str) -> Hint:
    """For the seat that is asked, from what that seat may see. The game is left as it is."""
    ask, sight = asked(game)
    decision = LookaheadBot(seed).decide(ask, sight)
    words = reason(ask, sight, decision.picks)
    if decision.is_surprising:
        words += "; in trial games, this did better than the obvious choice"
    return Hint(tuple(decision.picks), words + ".")
