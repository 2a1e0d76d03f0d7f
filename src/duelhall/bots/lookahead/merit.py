"""How well imagined games have gone for a seat."""

from collections.abc import Sequence
from math import log
from statistics import fmean
from typing import NamedTuple

from duelhall.bots.lookahead.forecast import chance
from duelhall.bots.lookahead.leads import Leads
from duelhall.bots.lookahead.worth import worth
from duelhall.bots.sight import Sight
from duelhall.engine.model.game import Game
from duelhall.formats.solitaire.rules import Solitaire

_IN_SOLITAIRE, _FOR_EACH_TURN_OF_SCRY = 1 / 3500, 1 / 100_000
"""What a point of worth adds to the log odds. The forecast reads little of cards' text, and nothing of their combos."""
_LEAST_BONUS, _MOST_BONUS = -1, 2
_HINDSIGHT = 0.6
"""The share of a chance that goes by how the next turn went."""


class Ending(NamedTuple):
    chance: float
    bonus: float


class Referee:
    def __init__(self, sight: Sight, seed: str) -> None:
        game = sight.imagine(seed)
        self._seat, self._leads = sight.seat, Leads(game, sight.seat)
        self._weight = _FOR_EACH_TURN_OF_SCRY * min(sight.shared.turns_left, 4) if sight.shared else _IN_SOLITAIRE
        self._before = worth(game, self._seat, self._leads)

    def ending(self, game: Game) -> Ending:
        if self._has_fallen(game):
            return Ending(0, _LEAST_BONUS)
        gain = 0 if game.outcome else worth(game, self._seat, self._leads) - self._before
        return Ending(chance(game, self._seat), max(_LEAST_BONUS, min(self._weight * gain, _MOST_BONUS)))

    def in_hindsight(self, earlier: Ending, game: Game) -> Ending:
        """A turn later. That turn shows what the cards really do, but is only one of many that might have come."""
        odds = earlier.chance + _HINDSIGHT * (chance(game, self._seat) - earlier.chance)
        return Ending(odds, _LEAST_BONUS if self._has_fallen(game) else earlier.bonus)

    def _has_fallen(self, game: Game) -> bool:
        """To the Horde. That is worse than any board, however little the forecast makes of it."""
        return isinstance(game.rules, Solitaire) and game.outcome is not None and not chance(game, self._seat)


def merit(endings: Sequence[Ending]) -> float:
    """In log odds, held within bounds so that one won or lost game does not outweigh all the others."""
    odds = fmean(it.chance for it in endings)
    return log((odds + 0.005) / (1.005 - odds)) + fmean(it.bonus for it in endings)
