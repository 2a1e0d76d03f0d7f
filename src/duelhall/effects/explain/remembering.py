"""What a card keeps for later, and what it leaves its player."""

from duelhall.effects.explain.actions import explain_action, explain_static
from duelhall.effects.explain.cards import explain_amount, qualifier
from duelhall.effects.explain.script import explain_effect
from duelhall.effects.explain.timing import explain_condition
from duelhall.effects.explain.words import spaced
from duelhall.effects.granting import LastingEffect
from duelhall.effects.history import AlreadyThere
from duelhall.effects.remembering import Remember, Remembered

explain_action.register(Remember, lambda it: f"note {explain_amount(it.amount)} as its “{it.name}”")
explain_amount.register(Remembered, lambda it: f"its “{it.name}”")
qualifier.register(AlreadyThere, lambda _: "that was on the field before this card")


@explain_static.register
def _lasting(static: LastingEffect) -> str:
    effect = static.effect
    if effect.kind == "trigger" or (action := effect.plans[0].action) is None:
        return f"you have the effect “{explain_effect(effect)}”"
    condition = effect.condition and f"if {explain_condition(effect.condition)},"
    return spaced(condition, "you may once, with no chain,", explain_action(action))
