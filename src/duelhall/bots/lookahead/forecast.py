"""A seat's chance of winning from a position, by a small network that `tools/fit_forecast.py` fits to bots' games."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import exp
from operator import mul
from pathlib import Path

from duelhall.bots.lookahead import scry, solitaire
from duelhall.engine.model.game import Game
from duelhall.formats.scry.rules import Scry
from duelhall.formats.solitaire.rules import Solitaire

WEIGHTS = Path(__file__).with_name("weights.json")


@dataclass(frozen=True, slots=True)
class Network:
    """A weighted sum of a row's numbers, and of one layer of rectified units. The first weight of each is a bias."""

    direct: list[float]
    units: list[list[float]]
    outputs: list[float]

    def score(self, row: Sequence[float]) -> float:
        row = [1.0, *map(float, row)]
        levels = [max(sum(map(mul, unit, row)), 0.0) for unit in self.units]
        total: float = sum(map(mul, self.direct, row)) + sum(map(mul, self.outputs, levels))
        return max(-30.0, min(total, 30.0))


@cache
def network(format_: str) -> Network:
    return Network(**json.loads(WEIGHTS.read_text(encoding="utf-8"))[format_])


def chance(game: Game, seat: int) -> float:
    """In SCRY it is meant for the start of an action, and in Solitaire for the start of a turn."""
    rules = game.rules
    side = rules.side_of(game, seat)
    if outcome := game.outcome:
        return len(side) / len(outcome.winners) if seat in outcome.winners else 0
    if isinstance(rules, Scry):
        odds = [exp(network("scry").score(row)) for row in scry.rows(scry.board_of(game, rules))]
        return sum(odds[mate] for mate in side) / sum(odds)
    assert isinstance(rules, Solitaire)
    [row] = solitaire.rows(solitaire.board_of(game, rules))
    return 1 / (1 + exp(-network("solitaire").score(row)))
