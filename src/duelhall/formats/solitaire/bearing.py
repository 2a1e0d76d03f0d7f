"""Whom an action helps or harms, read from the typed effect. The Horde and its builder judge cards by this alone."""

from collections.abc import Iterator
from typing import Literal

from duelhall.effects import actions
from duelhall.effects.bargains import Unless
from duelhall.effects.chains import NegateAsItResolves, TurnDamageBack
from duelhall.effects.selections import This
from duelhall.effects.statics import Boost, CardStatic, Decree, Mark
from duelhall.effects.terms import Action, Selection, Static
from duelhall.effects.turns import Skip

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
    "attacks these first", "attacks only these", "takes double battle damage", "inflicts half damage past monsters",
    "inflicts its original ATK past monsters", "can be tributed only for a summon", "controlled",
    "does not prevent direct attacks", "turned to defense",
)  # fmt: skip
_BOONS = (
    "extra normal summon", "no hand limit", "chooses attack targets", "no battle damage", "half battle damage",
    "no damage from the next battle", "passes battle damage on", "no effect damage", "half effect damage",
    "effect damage heals",
)  # fmt: skip
"""The rules that a player would want for themselves. Any other is one to put on an opponent."""


def parts(action: Action | None) -> Iterator[Action]:
    """The simple actions within one, whichever way its choices and chances fall."""
    joining = (actions.Sequence, actions.May, actions.If, actions.OneOf, actions.Chance, actions.Later, Unless)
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
                isinstance(it, Decree) and it.player == ("you" if it.rule in _BOONS else "opponent") for it in statics
            )
        case Skip():
            return part.player == "opponent"
    return isinstance(part, (actions.Win, actions.ShuffleDeck, actions.Reveal, *ANSWERS))


ANSWERS = (
    actions.NegateActivation,
    actions.NegateEffect,
    actions.NegateSummon,
    actions.NegateAttack,
    actions.EndBattlePhase,
    NegateAsItResolves,
    TurnDamageBack,
)
"""Good only when it is the other side that is being stopped."""
