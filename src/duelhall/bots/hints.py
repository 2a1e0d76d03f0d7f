"""The strongest bot's move, for a person who asks."""

from dataclasses import dataclass

from duelhall.bots.bot import consult
from duelhall.bots.lookahead import LookaheadBot
from duelhall.engine.game import Game


@dataclass(frozen=True, slots=True)
class Hint:
    picks: tuple[int, ...]
    """For `Game.answer`. Empty means: do not respond, or choose nothing."""
    reason: str


def hint(game: Game, seed: str) -> Hint:
    """For the seat that is asked, from what that seat may see. The game is left as it is."""
    return Hint(tuple(consult(LookaheadBot(seed), game)), "It looks the best of your choices.")
