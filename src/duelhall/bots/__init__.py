"""Players that are programs. Each sees only what its seat may see, and has its own seeded random stream."""

from duelhall.bots.bot import Bot, Maker, consult
from duelhall.bots.heuristic import HeuristicBot
from duelhall.bots.hints import Hint, hint
from duelhall.bots.lookahead import LookaheadBot
from duelhall.bots.random_bot import RandomBot

BOTS: dict[str, Maker] = {"heuristic": HeuristicBot, "lookahead": LookaheadBot, "random": RandomBot}
"""By name, each made from a seed."""

__all__ = ["BOTS", "Bot", "HeuristicBot", "Hint", "LookaheadBot", "RandomBot", "consult", "hint"]
