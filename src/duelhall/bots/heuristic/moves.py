"""What each move of an open Main or Battle Phase is worth, and each activation."""

from collections.abc import Sequence
from typing import cast

from duelhall.bots.heuristic.card_values import A_CARD, is_playable, promise
from duelhall.bots.heuristic.combat import Combat
from duelhall.bots.heuristic.effect_values import Judge
from duelhall.bots.heuristic.outlook import Outlook
from duelhall.bots.heuristic.own_effects import own_triggers
from duelhall.bots.sight import Offer, Prospect, Seen
from duelhall.effects.script import Activated, Procedure
from duelhall.effects.selections import All, Targets
from duelhall.effects.summary import summary
from duelhall.effects.summary.changes import Sending, Supply
from duelhall.effects.summons import XyzOnTop
from duelhall.effects.terms import per_term
from duelhall.engine.operations.materials import Way
from duelhall.engine.play.moves import AS_A_SPELL

# Moves that are made in any case have small values, which only put them in order.
_TURN, _SET_A_TRAP, _TO_BATTLE, _SET_A_SPELL, _GO_ON, _END = 60, 50, 30, 20, 2, 1
_NEVER = -1.0
_FIRST = 10_000
_AN_ATTACKER = 700
_A_GEMINIS_EFFECTS = 600


class Moves:
    set_at_most = 4
    """One zone stays free for Spells."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.sight = outlook, outlook.sight
        self.combat = Combat(outlook)
        self._arrivals: dict[Seen, float] = {}

    def value(self, offer: Offer) -> float:
        """Above zero if the move is better than not making it."""
        card = offer.card
        if offer.effect:
            value = self.activation(offer.effect)
            return value + _FIRST if value > 0 and offer.effect.effect and _comes_first(offer.effect.effect) else value
        if card is None or card.script is None:
            return self._phase_change(offer.verb)
        match offer.verb:
            case "attack":
                value = self.combat.best_attack(card)
                return _GO_ON + value if value > 0 else value - 1
            case "position":
                return self._turning(card)
            case "special":
                return self._special_summon(card, offer.value)
            case "summon" if card.place == "monsters":
                return _A_GEMINIS_EFFECTS
            case "set" if offer.value == AS_A_SPELL:
                return _NEVER
            case "summon" | "set" if card.script.card.is_monster:
                return self._normal_summon(card, face_down=offer.verb == "set")
            case "set":
                return self._setting(card)
        return _NEVER

    def _phase_change(self, verb: str) -> float:
        if verb == "battle":
            ready = (it for it in self.outlook.mine if not it.defending)
            return _TO_BATTLE if any(self.combat.best_attack(it) > 0 for it in ready) else _NEVER
        return _GO_ON if verb == "main2" else _END

    def activation(self, prospect: Prospect) -> float:
        """Less what its card might do later, if activating it spends the card."""
        effect, card = prospect.effect, prospect.card
        assert effect
        assert card.script
        value = max(Judge(self.outlook, aim).effect(effect) for aim in prospect.aims())
        if effect.kind != "card":
            return value - 40
        if card.script.card.is_monster:
            return value + self._scale(card)
        if "field" in card.script.card.kinds and self._has_field_spell():
            return _NEVER
        if any(card in link.cards(Targets()) for link in self.sight.chain):
            return value - 40
        return value - 40 - promise(card.script) * self.outlook.patience

    def _has_field_spell(self) -> bool:
        spells = self.sight.pile(self.sight.seat, "spells")
        return any(it.face_up and it.script and "field" in it.script.card.kinds for it in spells)

    def _scale(self, card: Seen) -> float:
        """A Pendulum Monster is worth its zone if it and another would Summon more than they are."""
        hand, spells = self.sight.pile(self.sight.seat, "hand"), self.sight.pile(self.sight.seat, "spells")
        own, best = _scale_of(card) or 0, 0.0
        placed = [it for it in spells if it.face_up and _scale_of(it) is not None]
        for other in placed or hand:
            if other is not card and (scale := _scale_of(other)) is not None:
                low, high = sorted((own, scale))
                between = [it for it in hand if it not in (card, other) and low < it.level < high]
                price = 0 if placed else self.outlook.held(other)
                best = max(best, sum(map(self.outlook.standing, between)) - price)
        return best - self.outlook.held(card)

    def _setting(self, card: Seen) -> float:
        assert card.script
        kinds = card.script.card.kinds
        if not is_playable(card.script) or self.sight.count(self.sight.seat, "spells") >= self.set_at_most:
            return _NEVER
        if "trap" in kinds:
            return _SET_A_TRAP + promise(card.script) / 1000
        return _SET_A_SPELL if "quick-play" in kinds else _NEVER

    # Monsters

    def _turning(self, card: Seen) -> float:
        wants_to_attack = self.combat.wants_to_attack(card)
        if not card.face_up:
            # A flip effect is used if it has something to do, and kept if it has not.
            value = self._triggered(card, own_triggers(card.script, "flipped"))
            if value > A_CARD:
                return value * 0.5
            return _TURN if wants_to_attack and value >= 0 else _NEVER
        return _TURN if wants_to_attack == card.defending else _NEVER

    def stays_face_down(self, card: Seen) -> bool:
        if own_triggers(card.script, "flipped"):
            return card.atk < 1500 or not self.combat.wants_to_attack(card)
        return not self.combat.wants_to_attack(card) and self._on_arrival(card) < A_CARD / 2

    def _normal_summon(self, card: Seen, face_down: bool) -> float:
        outlook = self.outlook
        needed = 0 if card.level <= 4 else 1 if card.level <= 6 else 2
        tributes = sorted(outlook.mine, key=outlook.held)[:needed] if needed else ()
        value = self._replacing(card, tributes)
        if face_down != self.stays_face_down(card):
            return value * 0.1
        if face_down:
            return value + A_CARD * bool(own_triggers(card.script, "flipped"))
        return value + self._on_arrival(card) + _AN_ATTACKER * (self.sight.battle_ahead and card.atk >= 1400)

    def _special_summon(self, card: Seen, how: str | int) -> float:
        assert card.script
        if how == "pendulum":
            return 2 * A_CARD
        if how in ("synchro", "xyz", "link"):
            groups = self.sight.materials(card, cast("Way", how))
            return max((self._replacing(card, it) for it in groups), default=_NEVER) + self._on_arrival(card)
        procedure = next(
            (it for it in card.script.effects if it.text == how and isinstance(it, Procedure | XyzOnTop)), None
        )
        if isinstance(procedure, XyzOnTop):
            bases = [it for it in self.outlook.mine if self.sight.prospect(card).fits(it, procedure.cards)]
            return max((self._replacing(card, [base]) for base in bases), default=_NEVER)
        if not isinstance(procedure, Procedure):
            return _NEVER
        judge = Judge(self.outlook, self.sight.prospect(card))
        judge.spent = [card]
        gain = judge.arriving(card) - 0.6 * self.outlook.held(card)
        return (gain if procedure.to == "you" else -gain) + judge.value(summary(procedure).courses[0].cost)

    def _replacing(self, card: Seen, spent: Sequence[Seen]) -> float:
        outlook = self.outlook
        value = outlook.standing(card) + outlook.breakthrough(card.atk) - sum(map(outlook.held, spent))
        lost_attacks = sum(it in outlook.attackers for it in spent) - 1
        return value - _AN_ATTACKER * max(lost_attacks, 0)

    def _on_arrival(self, card: Seen) -> float:
        if (value := self._arrivals.get(card)) is None:
            value = self._arrivals[card] = self._triggered(card, own_triggers(card.script, "summoned"))
        return value

    def _triggered(self, card: Seen, effects: Sequence[Activated]) -> float:
        value = 0.0
        for effect in effects:
            one = Judge(self.outlook, self.sight.prospect(card)).effect(effect)
            value += max(one, 0) if effect.optional else one
        return value


@per_term
def _comes_first(effect: Activated) -> bool:
    """Draws, searches and sweeps come before the turn's Summon, since they change which Summon is best."""
    for change in summary(effect).changes:
        match change:
            case Supply(what="cards") | Sending(to="hand") | Sending(All(), destroys=True):
                return True
    return False


def _scale_of(card: Seen) -> int | None:
    return card.script.card.scale if card.script else None
