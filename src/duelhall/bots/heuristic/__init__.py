"""A quick bot that looks one move ahead, and knows cards only by their stats and compiled effects."""

from duelhall.bots.heuristic.bot import HeuristicBot

__all__ = ["HeuristicBot"]
