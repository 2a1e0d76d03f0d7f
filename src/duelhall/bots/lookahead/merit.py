"""How well imagined games have gone for a seat."""

from collections.abc import Sequence
from math import log
from statistics import fmean
from typing import NamedTuple


class Ending(NamedTuple):
    chance: float
    bonus: float
    """In log odds, for what the forecast cannot see."""


def log_odds(chance: float, doubt: float) -> float:
    """The `doubt` holds it within bounds, so that one won or lost game does not outweigh all the others."""
    return log((chance + doubt) / (1 + doubt - chance))


def merit(endings: Sequence[Ending], doubt: float) -> float:
    return log_odds(fmean(it.chance for it in endings), doubt) + fmean(it.bonus for it in endings)
