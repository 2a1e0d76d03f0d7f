"""The bot that finds faults."""

from collections.abc import Sequence
from random import Random

from duelhall.bots.notes import Notes
from duelhall.bots.sight import Ask, Sight


class RandomBot:
    """Gives any legal answer, except one that would have to be carried out by hand."""

    def __init__(self, seed: str, notes: Notes | None = None) -> None:
        self._random = Random(f"bot/{seed}")

    def answer(self, ask: Ask, sight: Sight) -> Sequence[int]:
        if ask.kind == "number":
            return [self._random.randint(ask.least, ask.most)]
        count = self._random.randint(ask.least, max(ask.least, min(ask.most, len(ask.open))))
        return self._random.sample(ask.open, count)
