"""What an action or a lasting effect is usually worth to its player, with no game to look at."""

from collections.abc import Sequence
from math import sqrt

from duelhall.effects import actions, amounts, banishing, bargains, battle, statics, turns
from duelhall.effects.selections import All, Battler, Choose, EventCard, Extreme, Foe, Several, Targets, This, Top
from duelhall.effects.terms import FIELD, Action, Amount, Cards, Selection, Static, Term, Who
from duelhall.effects.traits import Among, InArchetype, Mentions, Named, Non, OfAttribute, OfKind, WithStat

_A_MONSTER, _A_SPELL, _A_CARD_IN_HAND, _LP = 4.0, 2.0, 1.3, 1 / 500
"""A card in the hand is cheap, since 3 Card Rush replaces it. LP are dear, since they are the score."""
_MANY = 1.8
"""How many cards "all" comes to."""
_RARE_KINDS = frozenset({"fusion", "synchro", "xyz", "link", "ritual", "pendulum", "toon", "union", "gemini", "spirit"})
_LOSSES = (actions.Destroy, actions.SendToGrave, actions.Banish, actions.ToDeck, actions.Discard, actions.Tribute)
_MARKS = {
    "cannot be destroyed by battle": 2.0, "can attack directly": 2.0, "extra attacks": 1.5, "piercing": 1.0,
    "attacks each monster": 1.0, "extra attacks on monsters": 0.8, "cannot be attacked": 0.5, "unaffected": 0.8,
    "cannot be destroyed by effects": 0.8, "cannot be targeted": 0.5, "no battle damage to its controller": 0.5,
    "cannot attack": -2.0, "negated": -0.8, "must attack": -0.5, "cannot attack directly": -0.8,
    "inflicts no battle damage": -1.5, "cannot change position": -0.5, "attacks again in a row": 1.0,
    "double battle damage": 1.0, "takes double battle damage": -1.0, "does not prevent direct attacks": -1.5,
}  # fmt: skip

Chosen = Sequence[Choose]
"""The targets of the plan that an action belongs to."""


def needs_partners(term: Term) -> bool:
    """Whether it asks for named cards, or a rare kind of them, which a singleton deck will seldom have."""
    parts = list(term.walk())
    excepted = [part.trait for part in parts if isinstance(part, Non)]
    return any(
        isinstance(part, Named | InArchetype | Mentions | actions.FusionSummon | actions.RitualSummon)
        or (isinstance(part, OfKind) and _RARE_KINDS.issuperset(part.kinds))
        for part in parts
        if part not in excepted
    )


def deed(action: Action | None, targets: Chosen = ()) -> float:
    """Below zero for a cost or a drawback."""
    match action:
        case actions.Sequence(first, rest):
            return deed(first, targets) + sum(deed(step.action, targets) for step in rest)
        case actions.May(inner):
            return max(0, deed(inner, targets))
        case actions.If(_, inner, otherwise):
            return 0.6 * deed(inner, targets) + 0.4 * deed(otherwise, targets)
        case actions.Later(action=inner):
            return 0.6 * deed(inner, targets)
        case actions.OneOf(options):
            return max(deed(option, targets) for option in options)
        case actions.Chance(outcomes=outcomes):
            return sum(deed(outcome, targets) for outcome in outcomes) / max(len(outcomes), 1)
        case actions.By(player, inner):
            return _side(player) * deed(inner, targets)
        case actions.Apply(lasting, until):
            return sum(holding(static, targets) for static in lasting) * (0.7 if until else 1)
        case actions.Draw(count, player):
            return _side(player) * _amount(count, 1) * 1.6 * _A_CARD_IN_HAND
        case actions.Damage(amount, player) | actions.LoseLP(amount, player):
            return -_side(player) * _amount(amount, 1500) * _LP
        case actions.GainLP(amount, player):
            # One's own LP count against every rival.
            return (1.3 if player == "you" else 0.5 * _side(player)) * _amount(amount, 1500) * _LP
        case actions.PayLP(amount):
            return -_amount(amount, 2000) * _LP
        case actions.SummonTokens(count=count, to=to):
            return _side(to) * _amount(count, 2)
        case actions.NegateAttack() | actions.EndBattlePhase():
            return 1.5
        case actions.NegateActivation() | actions.NegateEffect() | actions.NegateSummon():
            return 1.8
        case battle.RedirectAttack() | battle.Retarget():
            return 1
        case actions.SummonAsMonster(monster):
            return max(monster.atk or 0, 0.65 * (monster.defense or 0)) / 500
        case actions.SwapControl():
            return _A_MONSTER
        case bargains.Unless(player, price, inner):
            return (max if _side(player) > 0 else min)(_side(player) * deed(price, targets), deed(inner, targets))
        case turns.Skip(phase, player, count):
            return -_side(player) * count * 2 * (phase != "standby")
        case turns.GiveUpDraw():
            return -2 * _A_CARD_IN_HAND
        case actions.CardAction():
            return sum(_on_cards(action, part) for part in _parts(action.cards, targets))
    held = getattr(action, "action", None)
    return 0.6 * deed(held, targets) if isinstance(held, Action) else 0


def holding(static: Static, targets: Chosen = ()) -> float:
    if isinstance(static, statics.Reaction):
        return deed(static.action)
    if not isinstance(static, statics.CardStatic):
        return -1.5 if isinstance(static, statics.SelfDestruct) else 0
    match static:
        case statics.Boost(stats=stats, amount=amount, loses=loses):
            value = _amount(amount, 800) / (300 if "atk" in stats else 1200) * (-1 if loses else 1)
            value *= not {"atk", "def"}.isdisjoint(stats)
        case statics.SetStat(stats=stats):
            value = -2.5 * ("atk" in stats and not isinstance(static.amount, amounts.Times))
        case statics.Mark(rule=rule):
            value = _MARKS.get(rule, 0) * (0.5 if static.against or static.times else 1)
        case statics.CountedAttacks():
            value = _MARKS["extra attacks"]
        case statics.AttackCost():
            value = -2
        case _:
            value = 0
    return sum(_for_holders(value, part) for part in _parts(static.cards, targets))


def _for_holders(value: float, selection: Selection) -> float:
    if not isinstance(selection, Choose | All):
        return value if isinstance(selection, This) else abs(value)
    phrase = selection.cards
    if phrase.whose == "both" and isinstance(selection, Choose):
        return abs(value) * _reach(selection)
    return value * _side(phrase.whose) * _reach(selection)


def _on_cards(action: actions.CardAction, selection: Selection) -> float:
    phrase = selection.cards if isinstance(selection, Choose | All | Extreme) else Cards()
    on_field = not set(FIELD).isdisjoint(phrase.places)
    match action:
        case actions.SpecialSummon(to=to):
            return _side(to) * _reach(selection) * (1.5 if phrase.places in (("hand",), ()) else 4)
        case actions.TakeControl(until=until, give=give):
            return (-1 if give else 1) * _A_MONSTER * (1 if until else 1.6) * _reach(selection)
        case actions.ToHand() if phrase.places and not on_field:
            return 2 * _A_CARD_IN_HAND * _reach(selection)
        case actions.ToHand():
            return 0.7 * _taking(selection, phrase)
        case banishing.ReturnToField():
            # It undoes most of the banishing, whoever's card that was.
            return 0.5 if isinstance(selection, This) else -0.5 * _A_MONSTER
        case actions.ChangePosition():
            return -0.5 if isinstance(selection, This) else 1.3 * _reach(selection)
    return _taking(selection, phrase) if isinstance(action, _LOSSES) else 0


def _taking(selection: Selection, phrase: Cards) -> float:
    """Of these cards' leaving the place where they are."""
    if isinstance(selection, This | Top):
        return -2 if isinstance(selection, This) else 0
    if not phrase.places:
        # The attacker, or the monster just Summoned; or "it", which an earlier step has mostly been counted for.
        return 0.85 * _A_MONSTER if _is_a_foe(selection) else 0.4
    worth = max(
        {"monsters": _A_MONSTER, "spells": _A_SPELL, "hand": _A_CARD_IN_HAND}.get(it, 0) for it in phrase.places
    )
    if phrase.whose == "you":
        # One gives up one's worst.
        return -0.6 * worth * (_MANY if isinstance(selection, All) else _amount(getattr(selection, "count", 1), 2))
    hits_its_own = phrase.whose == "both" and isinstance(selection, All) and not _is_one(phrase)
    return worth * _reach(selection) * (0.65 if hits_its_own else 1)


def _is_a_foe(selection: Selection) -> bool:
    return isinstance(selection, Battler | EventCard | Foe | All | Choose)


def _reach(selection: Selection) -> float:
    """How many cards it comes to, less for each thing that they must be."""
    if not isinstance(selection, Choose | All | Extreme):
        return 1
    narrow = 0.75 ** sum(isinstance(trait, OfAttribute | WithStat) for trait in selection.cards.traits)
    if isinstance(selection, Choose):
        return narrow * sqrt(min(_amount(selection.most or selection.count, 1), 4))
    return narrow * (0.9 if isinstance(selection, Extreme) or _is_one(selection.cards) else _MANY)


def _is_one(phrase: Cards) -> bool:
    """ "That monster", and not all monsters."""
    return any(isinstance(trait, Among) for trait in phrase.traits)


def _parts(selection: Selection, targets: Chosen) -> Sequence[Selection]:
    if isinstance(selection, Targets) and targets:
        return targets if selection.index is None else targets[selection.index : selection.index + 1]
    return selection.parts if isinstance(selection, Several) else (selection,)


def _amount(amount: Amount, guess: int) -> float:
    if isinstance(amount, amounts.Times):
        return _amount(amount.amount, 2) * _amount(amount.factor, 2)
    return amount if isinstance(amount, int) else guess


def _side(who: Who) -> int:
    return 1 if who == "you" else 0 if who == "both" else -1
