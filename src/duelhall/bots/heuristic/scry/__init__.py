"""What the heuristic bot must know besides, to play SCRY."""

from duelhall.bots.heuristic.scry.actions import Actions
from duelhall.bots.heuristic.scry.diplomat import Diplomat
from duelhall.bots.heuristic.scry.race import Race

__all__ = ["Actions", "Diplomat", "Race"]
