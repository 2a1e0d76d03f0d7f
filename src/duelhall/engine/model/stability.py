"""What a term's meaning depends on, and so for how long what was worked out from it can be kept."""

from typing import get_args

from duelhall.effects import actions, amounts, conditions, selections, traits
from duelhall.effects.bindings import Bound
from duelhall.effects.chains import OpenHand
from duelhall.effects.granting import CopyEffects
from duelhall.effects.script import Plan
from duelhall.effects.statics import (
    Alteration,
    Become,
    Boost,
    SelfDestruct,
    SetStat,
    SwapStats,
    Until,
    counted,
    subject_of,
)
from duelhall.effects.terms import Cards, Place, Static, Term, kinds_in, per_term

TIME = "time"
"""As a thing to depend on: the phase, LP, the chain, the battle, and all else that is not where and how cards lie."""
_EVERYTHING = frozenset({TIME, *get_args(Place), "nowhere"})
_TIMELESS = frozenset({
    Cards, Boost, SetStat, SwapStats, Become,
    traits.OfKind, traits.MonsterCard, traits.OfType, traits.OfAttribute, traits.Named, traits.InArchetype,
    traits.Mentions, traits.WithStat, traits.Showing, traits.InZone, traits.Holding, traits.Among, traits.Fitting,
    traits.Non, traits.Either, selections.This, selections.All, selections.Each, selections.Equipped, Bound,
    amounts.Count, amounts.Times, amounts.Half, amounts.Plus,
    conditions.Exists, conditions.Compare, conditions.Not, conditions.And, conditions.Or,
})  # fmt: skip
"""Terms that read only the cards in the places that they name. To leave one out costs speed, and is never wrong."""
_TIMELESS_PLAN = _TIMELESS | {
    Plan, Until, selections.Choose, selections.Targets, selections.Extreme, selections.Several, actions.Apply,
    actions.Destroy, actions.Banish, actions.ToHand, actions.ToDeck, actions.SendToGrave, actions.Discard,
    actions.Tribute, actions.Draw, actions.Damage, actions.GainLP, actions.SpecialSummon, actions.FusionSummon,
    actions.RitualSummon, actions.ChangePosition, actions.TakeControl, actions.Equip, actions.Reveal,
}  # fmt: skip
_UNNAMED = {actions.Draw: "deck", actions.Equip: "spells", actions.SpecialSummon: "spells", Bound: "spells"}
_ALWAYS_JUDGED = Alteration | CopyEffects | SelfDestruct | OpenHand
"""Statics that wait for no event."""


@per_term
def depends_on(term: Term) -> frozenset[str]:
    """Of a static, only what is judged as it is applied counts: a rule's pattern waits for its event."""
    if isinstance(term, Static) and not isinstance(term, _ALWAYS_JUDGED):
        return frozenset().union(*(depends_on(it) for it in (subject_of(term), counted(term), term.during) if it))
    phrases = [each for each in term.walk() if isinstance(each, Cards)]
    if not kinds_in(term) <= _TIMELESS or not _names_fixed_players(term):
        return _EVERYTHING
    return frozenset(place for each in phrases for place in each.places)


@per_term
def is_timeless(plan: Plan) -> bool:
    """Whether, within a turn and with no chain or battle, only where and how cards lie decides if it is possible."""
    return kinds_in(plan) <= _TIMELESS_PLAN and _names_fixed_players(plan)


def places_read(plan: Plan) -> frozenset[str]:
    """Of a timeless plan. Any may need a monster or its zone, and some verbs read a place that they do not name."""
    named = {place for each in plan.walk() if isinstance(each, Cards) for place in each.places}
    return frozenset({"monsters", *named, *(place for kind, place in _UNNAMED.items() if kind in kinds_in(plan))})


def _names_fixed_players(term: Term) -> bool:
    return all("turn player" not in vars(each).values() for each in term.walk())
