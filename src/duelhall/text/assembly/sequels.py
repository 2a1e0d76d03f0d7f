"""Sentences that go on with the effect before them."""

from dataclasses import replace

from duelhall.effects.actions import Discard, PayLP, Reveal, Tribute
from duelhall.effects.amounts import LastAmount
from duelhall.effects.script import Activated, Plan
from duelhall.effects.selections import It, Paid, Targets
from duelhall.effects.terms import Action
from duelhall.text.phrases import Mention, Sequel
from duelhall.text.pronouns import Context
from duelhall.text.rewriting import changed, holds, joined, substitute


def continued(plan: Plan, sequel: Sequel, context: Context) -> Plan:
    if plan.action is None:
        return changed(plan, action=context.resolve(sequel.action))
    if plan.cost is None and isinstance(plan.action, Discard | Tribute | PayLP) and sequel.join == "and if you do":
        # Old wording gives a cost a sentence of its own.
        context.mentioned = [replace(it, cards=Paid(), source="cost") for it in context.mentioned if it.cards == It()]
        return changed(plan, cost=plan.action, action=context.resolve(sequel.action))
    # A sentence that names no card of the effect does not wait on its success.
    join = "also" if sequel.join == "and if you do" and not holds(sequel, Mention, LastAmount) else sequel.join
    return changed(plan, action=joined(plan.action, join, context.resolve(sequel.action)))


def amended(effect: Activated, action: Action, meaning: str) -> Activated:
    if meaning == "usable at once":
        return substitute(effect, action, changed(action, usable_at_once=True))
    if meaning == "reveal" and (whole := effect.plans[0].action):
        return substitute(effect, whole, joined(Reveal(Targets()), "and if you do", whole))
    return effect
