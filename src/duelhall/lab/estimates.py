"""Figures from a sample of games, each with its 95% interval."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist

_NORMAL = NormalDist()
_Z = _NORMAL.inv_cdf(0.975)
_FALSE_FINDS = 0.05


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float

    @property
    def sign(self) -> int:
        """0 unless the whole interval lies on one side of 0."""
        return (self.low > 0) - (self.high < 0)


def rate(hits: float, games: int) -> Estimate:
    """Wilson's interval, which stays true near 0 and 1."""
    if not games:
        return Estimate(0, 0, 1)
    share, pull = hits / games, _Z**2 / games
    centre, reach = share + pull / 2, sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = (centre - reach) / (1 + pull), (centre + reach) / (1 + pull)
    return Estimate(share, low if hits else 0, high if hits < games else 1)


def gap(one: Estimate, other: Estimate) -> Estimate:
    """One rate less another from other games, by Newcombe's method."""
    value = one.value - other.value
    below = hypot(one.value - one.low, other.high - other.value)
    above = hypot(one.high - one.value, other.value - other.low)
    return Estimate(value, value - below, value + above)


def paired_gap(gained: int, lost: int, games: int) -> Estimate:
    """One rate less another from the same seeds, by Agresti and Min's method. Only seeds where they differ tell."""
    if not games:
        return Estimate(0, -1, 1)
    padded = games + 2
    centre, reach = (gained - lost) / padded, _Z * sqrt(gained + lost + 1 - (gained - lost) ** 2 / padded) / padded
    return Estimate((gained - lost) / games, max(centre - reach, -1), min(centre + reach, 1))


@dataclass(slots=True)
class Mean:
    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value**2

    def estimate(self) -> Estimate:
        """By the normal law, so for some dozens of values or more."""
        mean = self.total / max(self.count, 1)
        variance = max(self.squares - self.total * mean, 0) / max(self.count - 1, 1)
        reach = _Z * sqrt(variance / max(self.count, 1))
        return Estimate(mean, mean - reach, mean + reach)


def stand_out(gaps: Sequence[Estimate]) -> list[bool]:
    """Which of many gaps are not 0. One in twenty looks so by luck, so this is Benjamini and Hochberg's test."""
    flukes = [*map(_fluke_chance, gaps)]
    passed = [it for rank, it in enumerate(sorted(flukes), 1) if it <= _FALSE_FINDS * rank / len(flukes)]
    return [bool(passed) and fluke <= passed[-1] for fluke in flukes]


def _fluke_chance(found: Estimate) -> float:
    towards_zero = found.value - found.low if found.value > 0 else found.high - found.value
    return 2 * _NORMAL.cdf(-_Z * abs(found.value) / towards_zero) if found.value else 1
