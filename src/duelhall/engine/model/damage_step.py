"""Which effects may be activated in the Damage Step."""

from duelhall.cards.card import Card
from duelhall.effects.actions import (
    Apply,
    ChangePosition,
    Equip,
    NegateActivation,
    SpecialSummon,
    SummonAsMonster,
    SummonTokens,
)
from duelhall.effects.by_hand import Cue
from duelhall.effects.conditions import During, Not
from duelhall.effects.granting import Grant
from duelhall.effects.script import Activated, Continuous, DamageStepUse
from duelhall.effects.selections import This
from duelhall.effects.statics import Boost, SetStat, SwapStats
from duelhall.effects.terms import Term
from duelhall.effects.triggers import On

_DAMAGE_STEP_TIMES = {"damage step", "before damage calculation", "damage calculation"}
_DAMAGE_STEP_EVENTS = {
    "damage", "damage step starts", "before damage calculation", "damage calculation", "after damage calculation",
    "damage step ends",
}  # fmt: skip


def damage_step_use(card: Card, effect: Activated, continuous: tuple[Continuous, ...]) -> DamageStepUse:
    """Only some effects may be activated in the Damage Step: by their kind, or because their text says so."""
    actions = [term for plan in effect.plans if plan.action for term in plan.action.walk()]
    gained = [each for term in actions if isinstance(term, Grant) for each in term.effects]
    actions = [term for term in actions if not any(term is part for each in gained for part in each.walk())]
    times = _times_asked_for(effect.condition)
    if effect.kind == "trigger" and not effect.optional:
        return "any"
    if ("counter" in card.kinds and effect.kind == "card") or any(
        isinstance(term, NegateActivation) for term in actions
    ):
        return "any"
    if "damage calculation" in times or any(_comes_in_damage_step(on, effect) for on in effect.triggers):
        return "any"
    statics = [static for term in actions if isinstance(term, Apply) for static in term.statics]
    statics += (term.boost for term in actions if isinstance(term, Equip) and term.boost)
    if any(isinstance(term, Equip) for term in actions):
        statics += (static for each in gained if isinstance(each, Continuous) for static in each.statics)
    if effect.kind == "card":
        statics += (static for each in continuous if each.condition is None for static in each.statics)
    moves_monsters = any(
        isinstance(term, SpecialSummon | SummonAsMonster | SummonTokens | ChangePosition) for term in actions
    )
    changes_stats = not moves_monsters and any(
        isinstance(static, SwapStats) or (isinstance(static, Boost | SetStat) and {"atk", "def"} & set(static.stats))
        for static in statics
    )
    if changes_stats and effect.kind != "trigger" and not effect.triggers:
        return "until calculation"
    return "any" if times & _DAMAGE_STEP_TIMES else "never"


def outlined_in_damage_step(card: Card, effect: Activated) -> DamageStepUse:
    changes_stats = any(isinstance(it, Cue) and it.tool == "Change ATK, DEF or Level" for it in effect.walk())
    usual = damage_step_use(card, effect, ())
    return "until calculation" if changes_stats and usual == "never" else usual


def _times_asked_for(condition: Term | None) -> set[str]:
    terms = list(condition.walk()) if condition else []
    denied = [inner for term in terms if isinstance(term, Not) for inner in term.walk()]
    return {time for term in terms if isinstance(term, During) and term not in denied for time in term.times}


def _comes_in_damage_step(on: On, effect: Activated) -> bool:
    if on.event in _DAMAGE_STEP_EVENTS or (effect.kind == "trigger" and isinstance(on.card, This)):
        return True
    may_be_by_battle = "by effect" not in on.tags and on.destinations != ("hand",)
    return on.event == "moved" and (effect.kind == "trigger" or may_be_by_battle)
