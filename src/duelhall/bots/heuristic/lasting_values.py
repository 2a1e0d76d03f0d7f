"""What it is worth to the bot that a card or a player has other stats or qualities for a time."""

from collections.abc import Sequence

from duelhall.bots.heuristic.card_values import body
from duelhall.bots.heuristic.outlook import Outlook
from duelhall.bots.sight import Seen
from duelhall.effects.summary import Quality
from duelhall.effects.summary.changes import StatChange
from duelhall.effects.summary.qualities import BEARINGS

_MORE_DAMAGE: tuple[Quality, ...] = ("more attacks", "more attacks on monsters", "gets past monsters", "deals more")
_SHELTERS: tuple[Quality, ...] = ("safe from battle", "safe from one battle")


def for_stats(outlook: Outlook, change: StatChange, card: Seen, amount: int, lasts: bool, can_wait: bool) -> float:
    """`can_wait` says that the effect could be kept for the battle itself."""
    side = outlook.side(card.controller)
    gain = {"gains": amount, "loses": -amount, "becomes": amount - card.atk, "swaps": card.defense - card.atk}
    if "atk" in change.stats:
        return _shift(outlook, card, gain[change.how], lasts, can_wait)
    if "def" in change.stats and change.bearing:
        return side * gain[change.how] * (0.3 if lasts else 0.05)
    return side * 100 if lasts else 0


def for_card(outlook: Outlook, quality: Quality, card: Seen, lasts: bool) -> float:
    side, attack = outlook.side(card.controller), outlook.sight.attack
    if attack and not outlook.sight.my_turn:
        if quality == "survives battle" and card is attack.target:
            return 0.7 * outlook.stopping
        if quality == "no attacks" and card is attack.attacker and attack.step is None:
            return outlook.stopping
    if quality == "no attacks":
        matters = lasts or (side < 0) != outlook.sight.my_turn
        return -side * card.atk * (0.5 if lasts else 0.3) if matters else 0
    if quality in _MORE_DAMAGE:
        return side * 0.5 * card.atk if lasts or card in outlook.attackers else 0
    if quality == "costly attacks":
        return -side * 300
    if quality in ("altered", "fragile"):
        # Neither is a reason to keep a card from the field.
        return side * 100 if lasts else 0
    return side * (400 if lasts else 20) * _sign(quality)


def for_players(outlook: Outlook, quality: Quality, seats: Sequence[int], lasts: bool) -> float:
    sight = outlook.sight
    if quality in _SHELTERS and sight.seat in seats and sight.attack and not sight.my_turn:
        return 0.5 * outlook.stopping + outlook.stopping_the_rest * (quality == "safe from battle")
    return (500 if lasts else 20) * _sign(quality) * sum(map(outlook.side, seats))


def _sign(quality: Quality) -> int:
    return -1 if BEARINGS[quality] == "harms" else 1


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
