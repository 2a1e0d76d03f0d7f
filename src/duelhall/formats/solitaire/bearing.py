"""Whom an action helps or harms, read from the typed effect. The Horde and its builder judge cards by this alone."""

from collections.abc import Iterator
from typing import Literal

from duelhall.effects import actions
from duelhall.effects.selections import This
from duelhall.effects.statics import Boost, CardStatic, Decree, Mark
from duelhall.effects.terms import Action, Selection, Static

Bearing = Literal["harms", "helps"]

_HARMFUL = (
    actions.Destroy, actions.Banish, actions.SendToGrave, actions.Discard, actions.Tribute, actions.ToHand,
    actions.ToDeck, actions.TakeControl, actions.ChangePosition, actions.Attach,
)  # fmt: skip
_HELPFUL = (actions.SpecialSummon, actions.PlaceCounters)
_HARMLESS_COSTS = (actions.Detach, actions.RemoveCounters, actions.PayLP, actions.Reveal)
_HOBBLES = (
    "negated", "cannot activate", "cannot attack", "cannot attack directly", "must attack", "cannot change position",
    "inflicts no battle damage", "half battle damage", "banished on leaving the field", "banished instead of the grave",
)  # fmt: skip


def parts(action: Action | None) -> Iterator[Action]:
    """The simple actions within one, whichever way its choices and chances fall."""
    joining = (actions.Sequence, actions.May, actions.If, actions.OneOf, actions.Chance, actions.Later)
    for term in action.walk() if action else ():
        if isinstance(term, Action) and not isinstance(term, joining):
            yield term


def has_no_downside(cost: Action | None) -> bool:
    """Its materials and counters are there to be spent, and it has no LP to lose."""
    return all(isinstance(part, _HARMLESS_COSTS) for part in parts(cost))


def on_cards(part: Action) -> list[tuple[Selection, Bearing]] | None:
    """What a simple action does to the cards that it names. None if it names none, or takes judgement."""
    if isinstance(part, actions.ChangePosition) and part.cards == This() and part.to == "set":
        return [(part.cards, "helps")]
    if isinstance(part, _HARMFUL):
        return [(part.cards, "harms")]
    if isinstance(part, _HELPFUL):
        return [(part.cards, "helps")]
    if isinstance(part, actions.Apply):
        found = [(it.cards, bearing) for it in part.statics if isinstance(it, CardStatic) and (bearing := _of(it))]
        return found if len(found) == len(part.statics) else None
    return None


def _of(static: Static) -> Bearing | None:
    if isinstance(static, Boost):
        return "harms" if static.loses else "helps"
    if isinstance(static, Mark):
        return "harms" if static.rule in _HOBBLES else "helps"
    return None


def is_good_for_its_player(part: Action) -> bool:
    """For a simple action that names no cards."""
    match part:
        case actions.Damage() | actions.LoseLP():
            return part.player != "you"
        case actions.GainLP() | actions.Draw():
            return part.player == "you"
        case actions.SummonTokens():
            return part.to == "you"
        case actions.Apply(statics):
            return all(
                isinstance(it, Decree) and (it.player == "opponent") == it.rule.startswith("cannot") for it in statics
            )
    return isinstance(part, (actions.Win, actions.ShuffleDeck, actions.Reveal, *ANSWERS))


ANSWERS = (
    actions.NegateActivation,
    actions.NegateEffect,
    actions.NegateSummon,
    actions.NegateAttack,
    actions.EndBattlePhase,
)
"""Good only when it is the other side that is being stopped."""
