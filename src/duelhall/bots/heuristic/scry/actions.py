"""An action of SCRY: what to spend the point on, when to move on a phase, and when to pass."""

from duelhall.bots.heuristic.card_values import THE_GAME, is_playable
from duelhall.bots.heuristic.moves import Moves
from duelhall.bots.heuristic.scry.race import Race
from duelhall.bots.sight import Seen

# The hand is played out before the Battle Phase, since the turn may end before Main Phase 2 gives a chance.
_NEVER, _PASS, _MOVE_ON, _TO_BATTLE, _CLEAR_THE_HAND = -1.0, 1.0, 2.0, 5.0, 10.0


class Actions(Moves):
    set_at_most = 3

    def __init__(self, race: Race) -> None:
        super().__init__(race)
        self.race, self.shared = race, race.shared

    def _phase_change(self, verb: str) -> float:
        match verb:
            case "pass":
                return _PASS
            case "battle":
                return self._to_battle()
            case "main2":
                return _NEVER if self._lingers() else _MOVE_ON
        return _NEVER

    def _ready(self) -> list[Seen]:
        return [it for it in self.outlook.mine if not it.defending and not it.has_attacked]

    def _to_battle(self) -> float:
        """Only with the point in hand: without it, the bot cannot see whether it has more to play first."""
        if not self.shared.has_point or not (ready := self._ready()):
            return _NEVER
        best = max(map(self.combat.best_attack, ready))
        if best > THE_GAME / 4:
            return best
        return _TO_BATTLE if best > 0 or self._may_find_a_target() else _NEVER

    def _lingers(self) -> bool:
        """Whether the next action could still be of use in this phase."""
        if not self.shared.has_point:
            return bool(self.sight.count(self.sight.seat, "hand") or (self.sight.battle_ahead and self._ready()))
        # A target may yet turn up. Nobody waits in Main Phase 1, so bots never wait for each other for ever.
        return self.sight.phase == "battle" and bool(self._ready()) and self._may_find_a_target()

    def _may_find_a_target(self) -> bool:
        """While others are still playing cards. With the lead near the end, it would rather have the turn over."""
        phases = self.shared.phases
        return not self.race.is_closing_out and any(phases[seat] == "main1" for seat in self.sight.opponents)

    def _setting(self, card: Seen) -> float:
        """A Set Spell costs no point to use, and leaves room in the hand for 3 Card Rush."""
        assert card.script
        value = super()._setting(card)
        has_room = self.sight.count(self.sight.seat, "spells") < self.set_at_most - 1
        return (
            _CLEAR_THE_HAND if value < 0 and has_room and self.shared.turns_left and is_playable(card.script) else value
        )
