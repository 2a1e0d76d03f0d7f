"""What a player may see of the Horde, beyond an ordinary seat."""

from dataclasses import dataclass
from typing import Literal

from duelhall.engine.play.view.shapes import PieceView


@dataclass(slots=True)
class ShieldView:
    state: Literal["hidden", "held", "broken"]
    piece: PieceView | None
    """None once broken. A hidden Shield has an id to attack, and no card."""


@dataclass(slots=True)
class HordeView:
    seat: int
    shields: list[ShieldView]
    swarm: PieceView | None
    storm: PieceView | None
    storm_applies: bool
    swarm_summoned: int
    """While a Swarm is under way, how many of its monsters have come, and how many are still due."""
    swarm_due: int
    out: list[int]
    """The players of a team who have lost."""
