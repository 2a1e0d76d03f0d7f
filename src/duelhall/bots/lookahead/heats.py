"""Chooses among rival answers or plans by trials on the same deals, so that luck favours none."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from duelhall.bots.lookahead.merit import merit
from duelhall.bots.lookahead.trial import Trial

R = TypeVar("R", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Terms:
    running: Sequence[int]
    """How many rivals are left at each deal."""
    doubt: float
    out_of_reach: float
    """A rival that is so far behind after one deal is dropped, and after more deals one that is less so."""


class Heats(Generic[R]):
    """Successive halving. The budget is in answers to imagined games, so one seed gives one result on any machine."""

    def __init__(self, play: Callable[[R, int], Trial], terms: Terms, budget: float) -> None:
        self._play, self._terms, self._budget = play, terms, budget
        self._trials: dict[tuple[R, int], Trial] = {}

    def trial(self, rival: R, deal: int = 0) -> Trial:
        if (trial := self._trials.get((rival, deal))) is None:
            trial = self._trials[rival, deal] = self._play(rival, deal)
            self._budget -= trial.answers
        return trial

    def winner(self, head_starts: Mapping[R, float]) -> R:
        """Of the rivals, which are in order of how likely they seem."""
        running, terms = list(head_starts), self._terms
        for deal, count in enumerate(terms.running):
            merits: dict[R, float] = {}
            for rival in running[:count]:
                if self._budget <= 0 and len(merits) > (deal > 0):
                    break
                endings = [self.trial(rival, each).ending for each in range(deal + 1)]
                merits[rival] = merit(endings, terms.doubt) + head_starts[rival]
            least = max(merits.values()) - terms.out_of_reach / (deal + 1)
            running = sorted((it for it in merits if merits[it] >= least), key=lambda it: -merits[it])
            if len(running) < 2 or self._budget <= 0 or not any(self.trial(it, deal).is_chancy for it in running):
                break
        return running[0]
