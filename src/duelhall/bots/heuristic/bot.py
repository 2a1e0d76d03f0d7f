"""Takes the best answer that is better than none."""

from collections.abc import Collection, Sequence
from random import Random

from duelhall.bots.heuristic import picks
from duelhall.bots.heuristic.moves import Moves
from duelhall.bots.heuristic.outlook import Outlook
from duelhall.bots.heuristic.scry import Actions, Diplomat, Race
from duelhall.bots.notes import Move, Notes
from duelhall.bots.sight import Ask, Offer, Sight

MOST_REPEATS = 6
"""Of one move with cards of one name, in one turn. So no pair of effects can keep the bot in a loop."""

SPENT = float("-inf")

Scores = dict[int, float]
"""By the index of an option. Above zero is better than leaving it."""


class HeuristicBot:
    def __init__(self, seed: str, notes: Notes | None = None, barred: Collection[Move] = ()) -> None:
        self.barred = barred
        self._random = Random(f"bot/{seed}")
        self._notes = notes or Notes()
        self._diplomat = Diplomat(self._notes)

    def answer(self, ask: Ask, sight: Sight) -> Sequence[int]:
        scores = self.weigh(ask, sight)
        if not isinstance(scores, dict):
            return scores
        chosen = self.best(ask, scores)
        self.remember(ask, chosen)
        return chosen

    def weigh(self, ask: Ask, sight: Sight) -> Scores | Sequence[int]:
        """What each option is worth; or the picks themselves, where there is nothing to weigh."""
        if ask.kind == "number":
            return [ask.least]
        if len(ask.open) <= ask.least:
            return ask.open
        if ask.by_hand:
            return _backing_out(ask)
        if ask.purpose == "respond" and not ask.least and sight.chain and sight.chain[-1].seat == sight.seat:
            # What it has just activated has yet to resolve, and may be all that is needed.
            return []
        if sight.turn != self._notes.turn:
            self._notes.turn, self._notes.made = sight.turn, []
        if sight.shared and (ask.kind == "zone" or ask.purpose == "rush"):
            return ask.open[:1]  # The front row, where there are two; and yes.
        moves = self.moves(sight)
        if isinstance(moves, Actions) and (settled := self._diplomat.answer(ask, moves.race)) is not None:
            return settled
        if not is_a_move(ask):
            score = picks.scorer(ask, moves)
            return {index: score(offer) for index, offer in ask.offers.items()}
        made = self._notes.made
        worn = [move for move in made[MOST_REPEATS - 1 :] if made.count(move) >= MOST_REPEATS]
        scores = {index: moves.value(offer) for index, offer in ask.offers.items()}
        return barring(ask, scores, [*worn, *self.barred])

    def moves(self, sight: Sight) -> Moves:
        return moves_for(sight)

    def best(self, ask: Ask, scores: Scores) -> list[int]:
        ranked = sorted(scores, key=lambda index: (-scores[index], self._random.random()))
        return ranked[: ask.least] + [index for index in ranked[ask.least : ask.most] if scores[index] > 0]

    def remember(self, ask: Ask, chosen: Sequence[int]) -> None:
        for index in chosen if is_a_move(ask) else ():
            if (offer := ask.offers[index]).card:
                self._notes.made.append(move_of(offer))


def moves_for(sight: Sight) -> Moves:
    return Actions(Race(sight, sight.shared)) if sight.shared else Moves(Outlook(sight))


def is_a_move(ask: Ask) -> bool:
    """As against a choice in the course of one."""
    return ask.kind in ("move", "chain")


def move_of(offer: Offer) -> Move:
    return offer.verb, offer.card.script.card.name if offer.card and offer.card.script else "", offer.value


def barring(ask: Ask, scores: Scores, moves: Collection[Move]) -> Scores:
    return scores | {index: SPENT for index in scores if move_of(ask.offers[index]) in moves} if moves else scores


def _backing_out(ask: Ask) -> list[int]:
    """It cannot read the card that someone was carrying out by hand, so it does as little as it may."""
    return [index for index, offer in ask.offers.items() if offer.verb == "done"] or ask.open[: ask.least]
