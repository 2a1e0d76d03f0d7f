"""The look-ahead bot's habits in SCRY: the heuristic bot's, but for those that lose games at a table of four.

Three rivals may attack whatever stands in Attack Position, and 3 Card Rush replaces whatever is played.
"""

from functools import cached_property

from duelhall.bots.heuristic.bot import HeuristicBot, moves_for
from duelhall.bots.heuristic.card_values import A_CARD
from duelhall.bots.heuristic.moves import Moves
from duelhall.bots.heuristic.scry import Actions, Race
from duelhall.bots.sight import Seen, SharedTurn, Sight

_A_NEWCOMER, _A_SURPRISE = 2000, 500
"""The ATK to expect of a monster that has yet to be Summoned, and what a Spell or a Tribute may add to the best."""
_EXPOSURE = 0.27
"""For each opponent, the share of the damage that a monster invites by which its attack must pay."""
_PATIENCE, _IN_HAND = 0.3, 0.3
"""Shares of the heuristic bot's."""
_JUST_BEFORE_BATTLE, _NOT_YET = 6.0, -1.0


class WaryBot(HeuristicBot):
    def moves(self, sight: Sight) -> Moves:
        return wary_moves(sight)


def wary_moves(sight: Sight) -> Moves:
    shared = sight.shared
    return _Actions(_Race(sight, shared)) if shared and len(shared.phases) > 2 else moves_for(sight)


class _Race(Race):
    def __init__(self, sight: Sight, shared: SharedTurn) -> None:
        super().__init__(sight, shared)
        self.threat = max(self.threat, _A_NEWCOMER) + _A_SURPRISE

    def exposure(self, monster: Seen) -> float:
        usual, attackers = super().exposure(monster), min(len(self.rivals), 3)
        return usual and usual + _EXPOSURE * attackers * self.lp_worth * max(self.threat - monster.atk, 0)

    @cached_property
    def patience(self) -> float:
        return _PATIENCE * super().patience

    def held(self, card: Seen) -> float:
        return super().held(card) * (_IN_HAND if card.place == "hand" and self.shared.turns_left else 1)


class _Actions(Actions):
    set_at_most = 4

    def stays_face_down(self, card: Seen) -> bool:
        is_idle = not self.combat.wants_to_attack(card) and self._on_arrival(card) < A_CARD
        return is_idle or super().stays_face_down(card)

    def _turning(self, card: Seen) -> float:
        """A defender stands up only when the hand has been played out, and its attack is next."""
        value = super()._turning(card)
        if 0 < value < A_CARD / 2 and card.defending and self.sight.phase == "main1":
            return _JUST_BEFORE_BATTLE if self.shared.has_point else _NOT_YET
        return value

    def _lingers(self) -> bool:
        may_stand_up = self.sight.phase == "main1" and not self.shared.has_point and bool(self.outlook.mine)
        return may_stand_up or super()._lingers()
