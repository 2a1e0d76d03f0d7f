"""The strongest bot."""

from duelhall.bots.lookahead.bot import LookaheadBot

__all__ = ["LookaheadBot"]
