"""What it is worth to the bot that something holds for a card or a player."""

from collections.abc import Sequence

from duelhall.bots.heuristic.outlook import Outlook
from duelhall.bots.heuristic.worth import body
from duelhall.bots.sight import Seen
from duelhall.effects.statics import AttackCost, Boost, CardStatic, CountedAttacks, Decree, Mark, SetStat, SwapStats
from duelhall.effects.terms import Static

_HINDRANCES = frozenset({
    "negated", "cannot activate", "cannot attack", "cannot attack directly", "must attack", "cannot change position",
    "inflicts no battle damage", "half battle damage", "cannot be tributed", "cannot be tributed for a summon",
    "must be tributed", "cannot be fusion material", "cannot be synchro material", "cannot be xyz material",
    "cannot be link material", "banished on leaving the field", "banished instead of the grave",
    "attacks these first", "attacks only these", "does not prevent direct attacks", "takes double battle damage",
    "can be tributed only for a summon", "inflicts half damage past monsters", "controlled",
    "inflicts its original ATK past monsters",
})  # fmt: skip
_MORE_ATTACKS = frozenset({
    "extra attacks", "extra attacks on monsters", "attacks each monster", "can attack directly",
    "attacks again in a row", "double battle damage",
})  # fmt: skip
_SHELTERS = frozenset({"no battle damage", "no damage from the next battle", "passes battle damage on"})
_FAVOURS = _SHELTERS | {
    "no effect damage", "extra normal summon", "no hand limit", "chooses attack targets", "effect damage heals",
    "half battle damage", "half effect damage",
}  # fmt: skip


def for_card(outlook: Outlook, static: CardStatic, card: Seen, amount: int, lasts: bool, can_wait: bool) -> float:
    """`can_wait` says that the effect could be kept for the battle itself."""
    side = outlook.side(card.controller)
    match static:
        case Boost(stats=stats, loses=loses) if "atk" in stats:
            return _shift(outlook, card, -amount if loses else amount, lasts, can_wait)
        case SetStat(stats=stats) if "atk" in stats:
            return _shift(outlook, card, amount - card.atk, lasts, can_wait)
        case SwapStats():
            return _shift(outlook, card, card.defense - card.atk, lasts, can_wait)
        case Boost(stats=stats, loses=loses) if "def" in stats:
            return side * (-amount if loses else amount) * (0.3 if lasts else 0.05)
        case Mark(rule=rule):
            return _mark(outlook, rule, card, lasts)
        case CountedAttacks():
            return _mark(outlook, "extra attacks", card, lasts)
        case AttackCost():
            return -side * 300
    return side * 100 if lasts else 0


def for_players(outlook: Outlook, static: Static, seats: Sequence[int], lasts: bool) -> float:
    if not isinstance(static, Decree):
        return 200 * outlook.side(seats[0]) if seats else 0
    sight, rule = outlook.sight, static.rule
    if rule in _SHELTERS and sight.seat in seats and sight.attack and not sight.my_turn:
        return 0.5 * outlook.stopping + outlook.stopping_the_rest * (rule == "no battle damage")
    weight = (500 if lasts else 20) * (1 if rule in _FAVOURS else -1)
    return sum(weight * outlook.side(seat) for seat in seats)


def _shift(outlook: Outlook, card: Seen, change: int, lasts: bool, can_wait: bool) -> float:
    if card.place != "monsters" or card.script is None:
        return 0
    side, atk = outlook.side(card.controller), max(card.atk + change, 0)
    value = side * 0.7 * (body(atk) - body(card.atk)) if lasts else 0
    if outlook.sight.attack:
        return value + _in_battle(outlook, card, atk)
    if not lasts and (can_wait or not outlook.sight.battle_ahead):
        return 0
    if side > 0:
        return value + 0.1 * change + (outlook.breakthrough(atk) if lasts or card in outlook.attackers else 0)
    brought_down = not card.defending and atk < outlook.best_atk <= card.atk
    return value + (0.6 * outlook.held(card) if brought_down else 0)


def _in_battle(outlook: Outlook, card: Seen, atk: int) -> float:
    attack = outlook.sight.attack
    assert attack
    attacker, target = attack.attacker, attack.target
    if (target and target.script is None) or attack.step in ("after damage calculation", "damage step ends"):
        return 0
    before = outlook.clash(attacker, attack.defender, target, attacker.atk)
    if card is attacker:
        return outlook.clash(attacker, attack.defender, target, atk) - before
    if card is target and not card.defending:
        return outlook.clash(attacker, attack.defender, target, attacker.atk, atk - card.atk) - before
    return 0


def _mark(outlook: Outlook, rule: str, card: Seen, lasts: bool) -> float:
    side, attack = outlook.side(card.controller), outlook.sight.attack
    if attack and not outlook.sight.my_turn:
        if rule == "cannot be destroyed by battle" and card is attack.target:
            return 0.7 * outlook.stopping
        if rule == "cannot attack" and card is attack.attacker and attack.step is None:
            return outlook.stopping
    if rule == "cannot attack":
        matters = lasts or (side < 0) != outlook.sight.my_turn
        return -side * card.atk * (0.5 if lasts else 0.3) if matters else 0
    if rule in _MORE_ATTACKS:
        return side * 0.5 * card.atk if lasts or card in outlook.attackers else 0
    return side * (400 if lasts else 20) * (-1 if rule in _HINDRANCES else 1)
