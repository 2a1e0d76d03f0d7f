"""Which effects a restriction concerns, and what it does to them."""

from typing import Any

from duelhall.effects.actions import Equip, If
from duelhall.effects.conditions import Is, Not
from duelhall.effects.script import Activated, Effect, Procedure
from duelhall.effects.selections import Targets, This
from duelhall.effects.terms import Condition
from duelhall.text.phrases import Rider
from duelhall.text.rewriting import all_of, changed


def concerns(rider: Rider, effect: Effect, follows: bool) -> bool:
    if rider.scope == "procedure":
        return isinstance(effect, Procedure)
    if not isinstance(effect, Activated):
        return False
    if rider.scope == "card":
        return effect.kind == "card"
    merely_placed = effect.kind == "card" and effect.plans[0].action in (None, Equip(This(), Targets()))
    return not merely_placed and (rider.scope == "each" or follows == (rider.scope == "following"))


def ridden(effect: Any, rider: Rider) -> Any:
    if rider.limit:
        effect = changed(effect, limits=(*effect.limits, rider.limit))
    if rider.unanswerable:
        effect = changed(effect, unanswerable=rider.unanswerable)
    if rider.oaths:
        effect = changed(effect, oaths=effect.oaths + rider.oaths)
    if condition := rider.condition:
        effect = changed(effect, condition=all_of((effect.condition, condition)))
        if isinstance(condition, Is) and condition.card == This() and condition.fits.places == ("grave",):
            effect = changed(effect, places=("grave",))
        if rider.on_resolution_too:
            plans = (changed(plan, action=If(condition, plan.action)) for plan in effect.plans)
            effect = changed(effect, plans=tuple(plans))
    return effect


def quickened(effect: Any, condition: Condition | None) -> list[Effect]:
    """The two effects have one text, and so share their limits."""
    quick = changed(effect, kind="quick", condition=all_of((effect.condition, condition)))
    return [changed(effect, condition=all_of((effect.condition, Not(condition)))), quick] if condition else [quick]
