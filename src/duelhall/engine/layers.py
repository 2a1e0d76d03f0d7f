"""In which order statics apply, and what effects depend on. Worked out once for each."""

from typing import NamedTuple, get_args

from duelhall.effects import actions, amounts, conditions, selections, traits
from duelhall.effects.battle import AbleToAttack
from duelhall.effects.bindings import Bound
from duelhall.effects.script import Continuous, Plan
from duelhall.effects.statics import Become, Boost, Decree, Mark, Reaction, Resemble, SetStat, SwapStats, Until
from duelhall.effects.terms import Cards, Place, Static, Term, kinds_in, per_term

IMMUNITY, NEGATION, FEATURES, ORIGINAL_STATS, DEFINED_STATS, STATS, FIXED_STATS, RULES, LAST_RULES = range(9)

TIME = "time"
"""As a thing to depend on: the phase, LP, the chain, the battle, and all else that is not where and how cards lie."""

_EVERYTHING = frozenset({TIME, *get_args(Place), "nowhere"})
_TIMELESS = frozenset({
    Cards, Boost, SetStat, SwapStats, Become, Mark, Decree,
    traits.OfKind, traits.MonsterCard, traits.OfType, traits.OfAttribute, traits.Named, traits.InArchetype,
    traits.Mentions, traits.WithStat, traits.Showing, traits.InZone, traits.Holding, traits.Among, traits.Fitting,
    traits.Non, traits.Either, selections.This, selections.All, selections.Each, selections.Equipped, Bound,
    amounts.Count, amounts.Times, amounts.Half, amounts.Plus,
    conditions.Exists, conditions.Compare, conditions.Not, conditions.And, conditions.Or,
})  # fmt: skip
"""Terms that read only the cards in the places that they name. To leave one out costs speed, and is never wrong."""


_TIMELESS_PLAN = _TIMELESS - {Mark} | {
    Plan, Until, selections.Choose, selections.Targets, selections.Extreme, selections.Several, actions.Apply,
    actions.Destroy, actions.Banish, actions.ToHand, actions.ToDeck, actions.SendToGrave, actions.Discard,
    actions.Tribute, actions.Draw, actions.Damage, actions.GainLP, actions.SpecialSummon, actions.FusionSummon,
    actions.RitualSummon, actions.ChangePosition, actions.TakeControl, actions.Equip, actions.Reveal,
}  # fmt: skip


class Layered(NamedTuple):
    statics: tuple[tuple[int, Static], ...]
    inborn: tuple[Static, ...]
    """What a card says of its own use for a Summon is true of it face-down too."""
    depends_on: frozenset[str]


@per_term
def layered(effect: Continuous) -> Layered:
    statics = [each for each in effect.statics if not isinstance(each, Reaction)]
    terms: list[Term] = [*statics, *([effect.condition] if statics and effect.condition else [])]
    reads_rules = AbleToAttack in kinds_in(effect)
    return Layered(
        tuple((LAST_RULES if reads_rules else _layer(each, lingers=False), each) for each in statics),
        tuple(each for each in statics if effect.condition is None and _is_inborn(each)),
        frozenset().union(*map(depends_on, terms)),
    )


@per_term
def lingering_layer(static: Static) -> int:
    return _layer(static, lingers=True)


@per_term
def depends_on(term: Term) -> frozenset[str]:
    phrases = [each for each in term.walk() if isinstance(each, Cards)]
    if not kinds_in(term) <= _TIMELESS or not _names_fixed_players(term):
        return _EVERYTHING
    return frozenset(place for each in phrases for place in each.places)


@per_term
def is_timeless(plan: Plan) -> bool:
    """Whether, within a turn and with no chain or battle, only where and how cards lie decides if it is possible."""
    return kinds_in(plan) <= _TIMELESS_PLAN and _names_fixed_players(plan)


def _names_fixed_players(term: Term) -> bool:
    return all("turn player" not in vars(each).values() for each in term.walk())


def _is_inborn(static: Static) -> bool:
    is_own = isinstance(static, Mark) and isinstance(static.cards, selections.This)
    return is_own and isinstance(static, Mark) and static.rule.endswith(("material", "two tributes"))


def _layer(static: Static, lingers: bool) -> int:
    match static:
        case Mark(rule="unaffected") | Become(normal=True):
            return IMMUNITY
        case Mark(rule="negated"):
            return NEGATION
        case Become() | Resemble() | Decree(rule="boosts reversed"):
            return FEATURES
        case Boost(stats=stats) | SetStat(stats=stats) if "atk" not in stats and "def" not in stats:
            return FEATURES
        case SetStat(original=True) | SwapStats(original=True):
            return ORIGINAL_STATS
        case SetStat(cards=cards) if not lingers:
            return DEFINED_STATS if isinstance(cards, selections.This) else FIXED_STATS
        case SwapStats() if not lingers:
            return FIXED_STATS
        case Boost() | SetStat() | SwapStats():
            return STATS
    return RULES
