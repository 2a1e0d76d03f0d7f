"""What each change in an effect's summary is usually worth to its player, with no game to look at."""

from collections.abc import Sequence
from math import sqrt

from duelhall.effects import amounts
from duelhall.effects.script import Effect
from duelhall.effects.selections import All, Battler, Choose, EventCard, Extreme, Foe, This, Top
from duelhall.effects.summary import Course, Quality, changes, groups, summary
from duelhall.effects.summary.groups import Outcome
from duelhall.effects.summary.references import as_chosen, described, is_particular
from duelhall.effects.terms import Amount, Cards, Selection, Who
from duelhall.effects.traits import InArchetype, Mentions, Named, OfAttribute, OfKind, WithStat

_A_MONSTER, _A_SPELL, _A_CARD_IN_HAND, _LP = 4.0, 2.0, 1.3, 1 / 500
"""A card in the hand is cheap, since 3 Card Rush replaces it. LP are dear, since they are the score."""
_MANY = 1.8
"""How many cards "all" comes to."""
_RARE_KINDS = frozenset({"fusion", "synchro", "xyz", "link", "ritual", "pendulum", "toon", "union", "gemini", "spirit"})
_QUALITIES: dict[Quality, float] = {
    "survives battle": 2.0, "gets past monsters": 2.0, "more attacks": 1.5, "more attacks on monsters": 0.9,
    "pierces": 1.0, "deals more": 1.0, "survives effects": 0.8, "hard to reach": 0.6, "takes less": 0.5,
    "no attacks": -2.0, "costly attacks": -2.0, "deals less": -1.5, "fragile": -1.5, "takes more": -1.2,
    "no effects": -0.8, "less choice": -0.6,
}  # fmt: skip
_STOPS: dict[changes.Stopped, float] = {
    "attack": 1.5, "battle phase": 1.5, "summon": 1.8, "activation": 1.8, "effect": 1.8, "damage": 1.0, "aim": 1.0,
}  # fmt: skip

Chosen = Sequence[Choose]
"""The targets of the course that a change belongs to."""


def needs_partners(effect: Effect) -> bool:
    """Whether it asks for named cards, or a rare kind of them, which a singleton deck will seldom have."""
    summed = summary(effect)
    return any(isinstance(it, changes.MaterialSummon) and it.needs_an_effect for it in summed.produces) or any(
        isinstance(it, Named | InArchetype | Mentions) or (isinstance(it, OfKind) and _RARE_KINDS.issuperset(it.kinds))
        for it in summed.needs.traits
    )


def net_worth(course: Course) -> float:
    return worth(course.result, course.targets) + worth(course.cost, course.targets)


def worth(outcome: Outcome, targets: Chosen = ()) -> float:
    """Below zero for a cost or a drawback."""
    match outcome:
        case groups.Group(parts):
            return _of_group(outcome, [worth(part, targets) for part in parts]) if parts else 0
        case changes.CardChange(cards):
            return sum(_on_cards(outcome, part) for part in as_chosen(cards, targets))
        case changes.Supply():
            return _supply(outcome)
        case changes.NewMonsters(player, monster, count):
            each = 1 if outcome.are_tokens else max(monster.atk or 0, 0.65 * (monster.defense or 0)) / 500
            return _side(player) * _amount(count, 2) * each
        case changes.Stop(what):
            return _STOPS[what]
        case changes.Trade():
            return _A_MONSTER
    return 0


def _of_group(group: groups.Group, values: list[float]) -> float:
    match group:
        case groups.Elective(_, player):
            return (max if _side(player) >= 0 else min)(0, sum(values))
        case groups.Choice(_, player):
            return (max if _side(player) > 0 else min)(values)
        case groups.Branches():
            return 0.6 * values[0] + 0.4 * values[1]
        case groups.Luck():
            return sum(values) / len(values)
        case groups.DoneBy(_, player):
            return _side(player) * sum(values)
        case groups.Delayed():
            return 0.6 * sum(values)
        case groups.Temporary():
            return 0.7 * sum(values)
        case groups.Recurring() if any(isinstance(it, changes.Stop) for it in groups.changes_in(group)):
            # What it stops for free is of some narrow kind.
            return 0.25 * sum(values)
    return sum(values)


def _supply(supply: changes.Supply) -> float:
    side = _side(supply.player)
    match supply.what, supply.how:
        case "lp", "gains":
            # One's own LP count against every rival.
            return (1.3 if side > 0 else 0.5 * side) * _amount(supply.amount, 1500) * _LP
        case "lp", "loses":
            return -side * _amount(supply.amount, 2000 if side > 0 else 1500) * _LP
    each = {"cards": 1.6 * _A_CARD_IN_HAND, "phases": 2}.get(supply.what, 0)
    return side * supply.sign * _amount(supply.amount, 1) * each


def _on_cards(change: changes.CardChange, selection: Selection) -> float:
    phrase = described(selection) or Cards()
    match change:
        case changes.StatChange():
            return _for_bearers(_stat_change(change), selection)
        case changes.CardQuality(_, quality, against_some, counted):
            return _for_bearers(_QUALITIES.get(quality, 0) * (0.5 if against_some or counted else 1), selection)
        case changes.Arrival(_, "summoned", player):
            return _side(player) * _reach(selection) * (1.5 if phrase.places in (("hand",), ()) else 4)
        case changes.Arrival(_, "returned"):
            # It undoes most of the banishing, whoever's card that was.
            return 0.5 if isinstance(selection, This) else -0.5 * _A_MONSTER
        case changes.ControlChange(_, player, lasts):
            return _side(player) * _A_MONSTER * (1.6 if lasts else 1) * _reach(selection)
        case changes.Sending() if changes.Sending(selection, change.to).bearing == "helps":
            return 2 * _A_CARD_IN_HAND * _reach(selection)
        case changes.Sending(_, to):
            return (0.7 if to == "hand" else 1) * _taking(selection, phrase)
        case changes.Turning():
            return -0.5 if isinstance(selection, This) else 1.3 * _reach(selection)
    return 0


def _stat_change(change: changes.StatChange) -> float:
    if change.how == "becomes":
        return -2.5 * ("atk" in change.stats and not isinstance(change.amount, amounts.Times))
    if change.bearing is None or {"atk", "def"}.isdisjoint(change.stats):
        return 0
    return _amount(change.amount, 800) / (300 if "atk" in change.stats else 1200) * (1 if change.how == "gains" else -1)


def _for_bearers(value: float, selection: Selection) -> float:
    if not isinstance(selection, Choose | All):
        return value if isinstance(selection, This) else abs(value)
    phrase = selection.cards
    if phrase.whose == "both" and isinstance(selection, Choose):
        return abs(value) * _reach(selection)
    return value * _side(phrase.whose) * _reach(selection)


def _taking(selection: Selection, phrase: Cards) -> float:
    """Of these cards' leaving the place where they are."""
    if isinstance(selection, This | Top):
        return -2 if isinstance(selection, This) else 0
    if not phrase.places:
        # The attacker, or the monster just Summoned; or "it", which an earlier step has mostly been counted for.
        return 0.85 * _A_MONSTER if _is_a_foe(selection) else 0.4
    each = max({"monsters": _A_MONSTER, "spells": _A_SPELL, "hand": _A_CARD_IN_HAND}.get(it, 0) for it in phrase.places)
    if phrase.whose == "you":
        # One gives up one's worst.
        return -0.6 * each * (_MANY if isinstance(selection, All) else _amount(getattr(selection, "count", 1), 2))
    hits_its_own = phrase.whose == "both" and isinstance(selection, All) and not is_particular(phrase)
    return each * _reach(selection) * (0.65 if hits_its_own else 1)


def _is_a_foe(selection: Selection) -> bool:
    return isinstance(selection, Battler | EventCard | Foe | All | Choose)


def _reach(selection: Selection) -> float:
    """How many cards it comes to, less for each thing that they must be."""
    if not isinstance(selection, Choose | All | Extreme):
        return 1
    narrow = 0.75 ** sum(isinstance(trait, OfAttribute | WithStat) for trait in selection.cards.traits)
    if isinstance(selection, Choose):
        return narrow * sqrt(min(_amount(selection.most or selection.count, 1), 4))
    return narrow * (0.9 if isinstance(selection, Extreme) or is_particular(selection.cards) else _MANY)


def _amount(amount: Amount, guess: int) -> float:
    if isinstance(amount, amounts.Times):
        return _amount(amount.amount, 2) * _amount(amount.factor, 2)
    return amount if isinstance(amount, int) else guess


def _side(who: Who) -> int:
    return 1 if who == "you" else 0 if who == "both" else -1
