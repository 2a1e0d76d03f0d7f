"""A seat's chance of winning from a position, by small networks that `tools/fit_forecast.py` fits."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import exp
from operator import mul
from pathlib import Path

from duelhall.bots.lookahead.scry import rows as scry
from duelhall.bots.lookahead.sketch.battles import Battle, Ready, battles
from duelhall.bots.lookahead.sketch.fight import Sketch
from duelhall.bots.lookahead.sketch.rows import row
from duelhall.engine.model.game import Game
from duelhall.formats.scry.rules import Scry

WEIGHTS = Path(__file__).with_name("weights.json")


@dataclass(frozen=True, slots=True)
class Network:
    """A weighted sum of a row's numbers, and of layers of rectified units. The first weight of a unit is its bias."""

    direct: list[float]
    layers: list[list[list[float]]]
    """The last has one unit, which is not rectified."""

    def score(self, row: Sequence[float]) -> float:
        levels = [1.0, *map(float, row)]
        total: float = sum(map(mul, self.direct, levels[1:]))
        for layer in self.layers[:-1]:
            levels = [1.0, *[max(sum(map(mul, unit, levels)), 0.0) for unit in layer]]
        total += sum(map(mul, self.layers[-1][0], levels))
        return max(-30.0, min(total, 30.0))


@cache
def network(name: str) -> Network:
    return Network(**json.loads(WEIGHTS.read_text(encoding="utf-8"))[name])


def in_scry(game: Game, seat: int) -> float:
    """At the start of an action."""
    rules = game.rules
    assert isinstance(rules, Scry)
    side = rules.side_of(game, seat)
    if outcome := game.outcome:
        return len(side) / len(outcome.winners) if seat in outcome.winners else 0
    odds = [exp(network("scry").score(row)) for row in scry.rows(scry.board_of(game, rules))]
    return sum(odds[mate] for mate in side) / sum(odds)


@lru_cache(maxsize=2048)
def before(turn: str, sketch: Sketch | None) -> float:
    """In Solitaire, as the player's `own turn` or the `horde's turn` begins."""
    if sketch is None or sketch.lp <= 0:
        return sketch is None
    return 1 / (1 + exp(-network(turn).score(row(sketch))))


def best_battle(sketch: Sketch, team: Sequence[Ready]) -> tuple[float, Battle]:
    """With the chance after it. Of two that are as good, the one with fewer attacks."""
    found = battles(sketch, team)
    rated = ((sum(odds * before("horde's turn", after) for odds, after in it.outcomes), it) for it in found)
    return max(rated, key=lambda each: each[0])
