"""The position as the bot reads it: who is strongest, what is in the way, and what an attack would cost.

Every value is from the bot's own side: above zero is good for it.
"""

from functools import cached_property

from duelhall.bots.heuristic.card_values import A_CARD, THE_GAME, in_hand, is_playable, on_the_field
from duelhall.bots.sight import Seen, Sight

A_GUARD = 2400.0
"""Breaking a card that stands in the way of direct attacks, as a Shield does."""
_UNKNOWN_ATK = 1400
_A_FACE_DOWN_MONSTER = 1300.0


class Outlook:
    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.mine = sight.pile(sight.seat, "monsters")
        self.theirs = [monster for seat in sight.opponents for monster in sight.pile(seat, "monsters")]
        self.best_atk = max([0, *[it.atk for it in self.mine if "no attacks" not in it.qualities]])
        self.threat = max([_UNKNOWN_ATK, *[it.atk for it in self.theirs]])
        """The ATK that a monster must expect to be attacked with."""

    def side(self, seat: int) -> int:
        return -1 if seat in self.sight.opponents else 1

    def concern(self, seat: int) -> float:
        """How much this seat's monsters matter, where 1 is as much as a lone opponent's."""
        return 1

    def exposure(self, monster: Seen) -> float:
        """What an attack must bring in to be worth standing the monster in Attack Position."""
        return 300

    def risk(self, attacker: Seen) -> float:
        """What it may cost to attack at all."""
        return 0

    def opening(self, attacker: Seen, target: Seen) -> float:
        """What it adds to beating this monster rather than another opponent's."""
        return 0

    @cached_property
    def attackers(self) -> list[Seen]:
        if not self.sight.battle_ahead:
            return []
        return [it for it in self.mine if not it.has_attacked and it.atk >= 1000 and "no attacks" not in it.qualities]

    @cached_property
    def guards(self) -> list[Seen]:
        """The face-up cards that have stopped a direct attack before, and will again."""
        seen = [offer.card for monster in self.mine[:1] for offer in self.sight.targets(monster)]
        return [card for card in seen if card and card.place == "aside" and card.script]

    @cached_property
    def patience(self) -> float:
        """From 1 down to 0: how far it can afford to keep cards for a better moment."""
        sight = self.sight
        lp = sight.lp(sight.seat) or 1
        blows = sorted(it.atk for it in self.theirs)[len(self.mine) // 2 :]
        calm = max(0.15, 1 - sum(blows) / lp * 0.7)
        crowded = sight.count(sight.seat, "hand") > 5 or sight.count(sight.seat, "deck") < 8
        return calm * (0.6 if crowded else 1)

    # Cards

    def standing(self, monster: Seen) -> float:
        """What it is, or would be, on the field, to its controller."""
        if monster.script is None:
            return _A_FACE_DOWN_MONSTER
        return on_the_field(monster.script, monster.atk, monster.defense)

    def held(self, card: Seen) -> float:
        """What its controller would lose if it went from where it is."""
        script = card.script
        match card.place:
            case "monsters" if self.side(card.controller) < 0:
                # One that a battle will deal with is not worth a card.
                return self.standing(card) * (0.55 if script and self.beats(self.best_atk, card) else 1.1)
            case "monsters":
                return self.standing(card) * (1 if card.owner == card.controller else 0.4)
            case "hand":
                return in_hand(script) if script else A_CARD
            case "spells":
                dead = script is not None and self.side(card.controller) > 0 and not is_playable(script)
                return 100 if dead else max(A_CARD, in_hand(script)) if script and not card.face_up else A_CARD
            case "grave":
                return 30 + card.atk / 40
            case "materials":
                return 200
        return 0

    def beats(self, atk: int, target: Seen) -> bool:
        if target.place == "aside":
            return atk >= max(target.atk, target.defense)
        return atk > (target.defense if target.defending else target.atk)

    def breakthrough(self, atk: int) -> float:
        """What having this much ATK would let it beat that it cannot now."""
        if atk <= self.best_atk:
            return 0
        prizes = [
            A_GUARD if it.place == "aside" else 0.6 * self.standing(it)
            for it in (*self.theirs, *self.guards)
            if it.script and self.beats(atk, it) and not self.beats(self.best_atk, it)
        ]
        return max(prizes, default=0) * (1 if self.sight.battle_ahead else 0.5)

    # Life Points

    def lp_change(self, seat: int, amount: float) -> float:
        """The fewer a player has, the more each one matters."""
        lp = self.sight.lp(seat)
        if lp is None or not amount:
            return 0
        return self.side(seat) * (-THE_GAME if lp + amount <= 0 else amount * 3000 / (lp + amount / 2))

    # Battles

    def clash(self, attacker: Seen, defender: int, target: Seen | None, atk: int, against: int = 0) -> float:
        """A battle's result with this ATK, and with `against` added to the target's ATK or DEF. It is not hidden."""
        if target is None:
            no_lp = self.sight.lp(defender) is None
            return -self.side(defender) * THE_GAME if no_lp else self.lp_change(defender, -atk)
        if target.place == "aside":
            broken = -self.side(defender) * A_GUARD if self.beats(atk, target) else 0
            return broken + (self._falls(attacker) if atk < target.atk else 0)
        if target.defending:
            if atk <= (wall := target.defense + against):
                return self.lp_change(attacker.controller, atk - wall)
            pierced = wall - atk if "pierces" in attacker.qualities else 0
            return self._falls(target) + self.lp_change(defender, pierced)
        theirs = max(target.atk + against, 0)
        if atk == theirs:
            return self._falls(attacker) + self._falls(target) if atk else 0
        loser = target if atk > theirs else attacker
        return self._falls(loser) + self.lp_change(loser.controller, -abs(atk - theirs))

    def _falls(self, monster: Seen) -> float:
        if "survives battle" in monster.qualities:
            return 0
        return -self.side(monster.controller) * self.concern(monster.controller) * self.standing(monster)

    @cached_property
    def stopping(self) -> float:
        """Stopping the attack under way."""
        attack = self.sight.attack
        if attack is None or attack.step in ("after damage calculation", "damage step ends"):
            return 0
        if attack.attacker.controller == self.sight.seat:
            return -A_CARD
        # In a shared turn, the attack on one rival may be the one that wins the game for another.
        if (self.side(attack.defender) < 0 and not self.sight.shared) or (attack.target and not attack.target.script):
            return 0
        return -self.clash(attack.attacker, attack.defender, attack.target, attack.attacker.atk)

    @cached_property
    def stopping_the_rest(self) -> float:
        """Stopping the attacks that may follow it this turn."""
        sight = self.sight
        if sight.my_turn or sight.phase != "battle":
            return 0
        waiting = sum(it.atk for it in self.theirs if not it.defending and not it.has_attacked)
        return -self.lp_change(sight.seat, -waiting * (0.6 if self.mine else 1))
