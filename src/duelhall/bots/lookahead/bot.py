"""For now, it follows the heuristic bot."""

from duelhall.bots.heuristic import HeuristicBot


class LookaheadBot(HeuristicBot):
    pass
