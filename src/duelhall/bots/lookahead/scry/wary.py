"""The look-ahead bot's habits in SCRY: the heuristic bot's, but for those that lose games at a table of four.

Three rivals may attack whatever stands in Attack Position, and an ally is one fewer. 3 Card Rush replaces whatever is
played. In the last turn, whoever attacks last knows what they need, and has nothing to fear.
"""

from collections.abc import Collection, Sequence
from functools import cached_property

from duelhall.bots.heuristic.bot import SPENT, HeuristicBot, moves_for
from duelhall.bots.heuristic.card_values import A_CARD, THE_GAME
from duelhall.bots.heuristic.moves import Moves
from duelhall.bots.heuristic.scry import Actions, Diplomat, Race
from duelhall.bots.notes import Move, Notes
from duelhall.bots.sight import Seen, SharedTurn, Sight

_A_NEWCOMER, _A_SURPRISE = 2000, 500
"""The ATK to expect of a monster that has yet to be Summoned, and what a Spell or a Tribute may add to the best."""
_EXPOSURE, _LATE_EXPOSURE = 0.9, 0.3
"""For each opponent, the share of the damage that a monster invites by which its attack must pay; and the same once
their attacks are over for this turn."""
_PATIENCE, _IN_HAND = 0.7, 0.3
"""Shares of the heuristic bot's."""
_A_DEFENDER = 800
_JUST_BEFORE_BATTLE, _NOT_YET = 6.0, -1.0


class WaryBot(HeuristicBot):
    def __init__(self, seed: str, notes: Notes | None = None, barred: Collection[Move] = ()) -> None:
        super().__init__(seed, notes, barred)
        self._diplomat = _Envoy(self._notes)

    def moves(self, sight: Sight) -> Moves:
        return wary_moves(sight)


def wary_moves(sight: Sight) -> Moves:
    shared = sight.shared
    return _Actions(_Race(sight, shared)) if shared and len(shared.phases) > 2 else moves_for(sight)


class _Envoy(Diplomat):
    worth_offering = 0

    def may_offer(self, race: Race) -> bool:
        """In the first turn too, once the fields have taken shape."""
        sight = race.sight
        have_taken_shape = sight.count(sight.seat, "hand") <= 2 or "battle" in race.shared.phases
        return super().may_offer(race) or (have_taken_shape and not self._notes.asked_to_ally)


class _Race(Race):
    def __init__(self, sight: Sight, shared: SharedTurn) -> None:
        super().__init__(sight, shared)
        self.threat = max(self.threat, _A_NEWCOMER) + _A_SURPRISE

    def exposure(self, monster: Seen) -> float:
        if not (self.may_be_attacked or self.shared.turns_left):
            return 0
        usual, attackers = super().exposure(monster), min(len(self.rivals), 3)
        share = _EXPOSURE if self.may_be_attacked else _LATE_EXPOSURE
        return usual and usual + share * attackers * self.lp_worth * max(self.threat - monster.atk, 0)

    @cached_property
    def may_be_attacked(self) -> bool:
        """Still, in this turn."""
        return any(map(self._has_an_attack_left, self.sight.opponents))

    def _has_an_attack_left(self, seat: int) -> bool:
        ready = (it for it in self.sight.pile(seat, "monsters") if not it.defending and not it.has_attacked)
        return self.shared.phases[seat] == "main1" or (self.shared.phases[seat] == "battle" and any(ready))

    @cached_property
    def will_stir(self) -> bool:
        """Whether someone will keep this round from stalling, which would end the bot's Main Phase."""
        shared = self.shared
        later = ((shared.phases[it], self._has_an_attack_left(it)) for it in shared.to_act)
        return shared.is_stirred or any(it in (("main1", True), ("battle", False)) for it in later)

    @cached_property
    def patience(self) -> float:
        return _PATIENCE * super().patience

    def held(self, card: Seen) -> float:
        return super().held(card) * (_IN_HAND if card.place == "hand" and self.shared.turns_left else 1)


class _Actions(Actions):
    set_at_most = 4
    race: _Race

    @cached_property
    def _waits(self) -> bool:
        """For the last word, unless it can win now."""
        race = self.race
        if self.shared.turns_left or self.sight.phase != "main1" or not (race.may_be_attacked and race.will_stir):
            return False
        return all(self.combat.best_attack(it) < THE_GAME / 4 for it in race.mine)

    def stays_face_down(self, card: Seen) -> bool:
        is_idle = not self.combat.wants_to_attack(card) and self._on_arrival(card) < A_CARD
        return is_idle or super().stays_face_down(card)

    def _replacing(self, card: Seen, spent: Sequence[Seen]) -> float:
        return super()._replacing(card, spent) - _A_DEFENDER * len(spent) * self.race.may_be_attacked

    def _to_battle(self) -> float:
        return _NOT_YET if self._waits else super()._to_battle()

    def _turning(self, card: Seen) -> float:
        """A defender stands up only when the hand has been played out, and its attack is next."""
        value = super()._turning(card)
        if value >= A_CARD / 2 or not card.defending or self.sight.phase != "main1":
            return value
        if self._waits:
            return SPENT
        return value if value <= 0 else _JUST_BEFORE_BATTLE if self.shared.has_point else _NOT_YET

    def _lingers(self) -> bool:
        may_stand_up = self.sight.phase == "main1" and not self.shared.has_point and bool(self.outlook.mine)
        return may_stand_up or self._waits or super()._lingers()
