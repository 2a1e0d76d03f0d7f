"""One answer or plan, tried in one imagined game that is played on for a little while."""

from collections.abc import Sequence
from dataclasses import dataclass

from duelhall.bots.lookahead.merit import Ending
from duelhall.bots.lookahead.steps import is_a_window, is_answering, recall
from duelhall.bots.notes import Move, Step
from duelhall.bots.sight import Ask, Sight

MOST_ANSWERS = 200
SETTING_UP = 4
"""It costs about as much as so many answers."""


@dataclass(frozen=True, slots=True)
class Line:
    picks: tuple[int, ...]
    barred: frozenset[Move] = frozenset()
    """Moves that the seat then leaves alone, which its habit would otherwise only make a moment later."""


@dataclass(frozen=True, slots=True)
class Trial:
    ending: Ending
    moves: list[Move]
    """Those that the seat went on to make."""
    answers: int
    """What it cost, with setting it up and judging it."""
    is_chancy: bool = True
    """Whether another deal might have ended otherwise."""


class Follower:
    """Keeps to a plan for as long as its steps can be taken."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self._steps = list(steps)
        self.is_done = False
        """It got to the end."""

    def answer(self, ask: Ask, sight: Sight) -> Sequence[int] | None:
        if steps := self._steps:
            if (picks := recall(steps[0], ask, sight)) is not None:
                del steps[0]
                return picks
            if is_a_window(ask) and not is_answering(sight):
                return ()
            if ask.kind == "move":
                self._steps, self.is_done = [], len(steps) == 1
        return None
