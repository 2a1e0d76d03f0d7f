"""Conditions joined and denied, and the words that lead them in."""

from duelhall.effects.battle import BeganDamageStep
from duelhall.effects.conditions import And, Not, Or
from duelhall.effects.terms import Condition
from duelhall.effects.traits import Showing
from duelhall.text.lower.meanings import condition, proviso
from duelhall.text.phrases import Battling
from duelhall.text.rewriting import changed, conjuncts, substitute
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear


def both(one: Condition, other: Condition) -> Condition:
    return And(conjuncts(one) + conjuncts(other))


condition("and(1:{condition} 2:{condition})", both, order=1)
condition("{condition}(while:{condition})", both, order=2)
condition("or(1:{condition} 2:{condition})", lambda one, other: Or((one, other)), order=1)


@condition.case("{condition}(not)", order=1)
def _denied(holds: Condition, *, phrase: Phrase) -> Condition:
    if (subject := phrase.part("subject")) and subject.text.startswith("either"):
        raise Unclear("one of them may be lacking, or both")
    return Not(holds)


proviso("if|while:{condition}", lambda holds: holds)
proviso("unless:{condition}", Not)
proviso("during:{period}", lambda time: time)


@proviso.case("if|when|while:{battling}", order=1)
def _in_a_battle(battle: Battling) -> Condition:
    """A face-down foe counts as one to the end of the battle, though it is turned over on the way."""
    return changed(
        battle, foe=battle.foe and substitute(battle.foe, Showing("face-down"), BeganDamageStep("face-down"))
    )
