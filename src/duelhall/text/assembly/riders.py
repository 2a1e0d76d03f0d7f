"""Which effects a restriction concerns, and what it does to them."""

from typing import Any

from duelhall.effects.actions import Equip, If, Limited, NegateEffect, Tie
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.conditions import Is, Not
from duelhall.effects.costs import OtherCost
from duelhall.effects.materials import EntireMaterial, ExtraMaterials
from duelhall.effects.script import Activated, Continuous, Effect, Limit, Procedure
from duelhall.effects.selections import Equipped, Targets, This
from duelhall.effects.statics import Replace
from duelhall.effects.summons import FewerTributes
from duelhall.effects.terms import Action
from duelhall.effects.traits import Among, Non
from duelhall.text.phrases import Rider, Upgrade
from duelhall.text.rewriting import all_of, changed, conjuncts, contains, substitute
from duelhall.text.unclear import Unclear


def concerns(rider: Rider, effect: Effect, follows: bool) -> bool:
    if rider.scope in ("procedure", "summon"):
        return isinstance(effect, Procedure)
    if isinstance(effect, Continuous) and rider.scope == "each" and rider.on_resolution_too:
        return True
    if not isinstance(effect, Activated):
        return can_limit(rider, effect) and rider.scope != "card" and _is_within(rider, follows)
    if rider.scope == "card":
        return effect.kind == "card"
    action = effect.plans[0].action
    merely_placed = effect.kind == "card" and (action in (None, Equip(This(), Targets())) or isinstance(action, Tie))
    return not merely_placed and _is_within(rider, follows)


def _is_within(rider: Rider, follows: bool) -> bool:
    return rider.scope == "each" or follows == (rider.scope in ("following", "next"))


def can_limit(rider: Rider, effect: Effect) -> bool:
    """Of the continuous effects, those that do something can be counted."""
    statics = effect.statics if isinstance(effect, Continuous) and rider == Rider(rider.scope, rider.limit) else ()
    deeds = (
        it.instead if isinstance(it, Replace) else it.action
        for it in statics
        if isinstance(it, Replace | BeforeResolving)
    )
    lends = any(isinstance(it, ExtraMaterials | EntireMaterial | OtherCost | FewerTributes) for it in statics)
    return lends or any(isinstance(it, Action) and it != NegateEffect() and not contains(it, Limited) for it in deeds)


def ridden(effect: Any, rider: Rider) -> Any:
    if rider.limit:
        effect = changed(effect, limits=(*effect.limits, rider.limit))
    if rider.unanswerable:
        effect = changed(effect, unanswerable=rider.unanswerable)
    if rider.proof_against:
        effect = changed(effect, proof_against=rider.proof_against)
    if rider.oaths:
        # On an Equip Card, "other monsters" are all but the one that it is equipped to.
        sworn = substitute(rider, Non(Among(This())), Non(Among(Equipped()))) if contains(effect, Equipped) else rider
        effect = changed(effect, oaths=effect.oaths + sworn.oaths)
    if rider.scope == "summon":
        effect = changed(effect, sworn_in_any_summon=True)
    if condition := rider.condition:
        effect = changed(effect, condition=all_of((effect.condition, condition)))
        own_places = [it.fits.places for it in conjuncts(condition) if isinstance(it, Is) and it.card == This()]
        if ("grave",) in own_places:
            effect = changed(effect, places=("grave",))
        if rider.on_resolution_too and isinstance(effect, Activated):
            plans = (changed(plan, action=plan.action and If(condition, plan.action)) for plan in effect.plans)
            effect = changed(effect, plans=tuple(plans))
    return effect


def upgraded(effect: Any, upgrade: Upgrade) -> list[Effect]:
    """The two effects have one text, and so share their limits."""
    condition = upgrade.condition
    if upgrade.times:
        if Limit() not in effect.limits:
            raise Unclear("the effect before it is not once per turn")
        better = substitute(effect, Limit(), Limit(times=upgrade.times))
    elif effect.kind == "ignition":
        better = changed(effect, kind="quick")
    else:
        raise Unclear("only an effect of the Main Phase can become a Quick Effect")
    better = changed(better, condition=all_of((effect.condition, condition)))
    return [changed(effect, condition=all_of((effect.condition, Not(condition)))), better] if condition else [better]
