"""Takes the best answer that is better than none."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from duelhall.bots.heuristic import picks
from duelhall.bots.heuristic.moves import Moves
from duelhall.bots.heuristic.outlook import Outlook
from duelhall.bots.heuristic.scry import Actions, Diplomat, Race
from duelhall.bots.sight import Ask, Offer, Sight

MOST_REPEATS = 6
"""Of one move with cards of one name, in one turn. So no pair of effects can keep the bot in a loop."""

_SPENT = float("-inf")


class HeuristicBot:
    def __init__(self, seed: str) -> None:
        self._random = Random(f"bot/{seed}")
        self._turn = 0
        self._made: Counter[tuple[str, str, str | int]] = Counter()
        self._diplomat = Diplomat()

    def answer(self, ask: Ask, sight: Sight) -> Sequence[int]:
        if ask.kind == "number":
            return [ask.least]
        if not ask.open:
            return []
        if ask.by_hand:
            return _backing_out(ask)
        if sight.turn != self._turn:
            self._turn = sight.turn
            self._made.clear()
        if sight.shared:
            race = Race(sight, sight.shared)
            if (settled := self._diplomat.answer(ask, race)) is not None:
                return settled
            if ask.kind == "zone":
                return ask.open[:1]  # The front row, where there are two.
            moves: Moves = Actions(race)
        else:
            moves = Moves(Outlook(sight))
        if ask.kind not in ("move", "chain"):
            score = picks.scorer(ask, moves)
            return self._best(ask, {index: score(offer) for index, offer in ask.offers.items()})
        if ask.purpose == "respond" and not ask.least and sight.chain and sight.chain[-1].seat == sight.seat:
            # What it has just activated has yet to resolve, and may be all that is needed.
            return []
        scores = {
            index: moves.value(offer) if self._made[_key(offer)] < MOST_REPEATS else _SPENT
            for index, offer in ask.offers.items()
        }
        chosen = self._best(ask, scores)
        self._made.update(_key(ask.offers[index]) for index in chosen if ask.offers[index].card)
        return chosen

    def _best(self, ask: Ask, scores: dict[int, float]) -> list[int]:
        ranked = sorted(scores, key=lambda index: (-scores[index], self._random.random()))
        return ranked[: ask.least] + [index for index in ranked[ask.least : ask.most] if scores[index] > 0]


def _backing_out(ask: Ask) -> list[int]:
    """It cannot read the card that someone was carrying out by hand, so it does as little as it may."""
    return [index for index, offer in ask.offers.items() if offer.verb == "done"] or ask.open[: ask.least]


def _key(offer: Offer) -> tuple[str, str, str | int]:
    return offer.verb, offer.card.script.card.name if offer.card and offer.card.script else "", offer.value
