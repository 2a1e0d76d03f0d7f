"""Conditions joined and denied, and the words that lead them in."""

from duelhall.effects.conditions import And, Not, Or
from duelhall.effects.terms import Condition
from duelhall.text.lower.meanings import condition, proviso
from duelhall.text.rewriting import conjuncts


def both(one: Condition, other: Condition) -> Condition:
    return And(conjuncts(one) + conjuncts(other))


condition("and|but(1:{condition} 2:{condition})", both, order=1)
condition("{condition}(while:{condition})", both, order=2)
condition("or(1:{condition} 2:{condition})", lambda one, other: Or((one, other)), order=1)
condition("{condition}(not)", Not, order=1)

proviso("if|while:{condition}", lambda holds: holds)
proviso("unless:{condition}", Not)
proviso("during:{period}", lambda time: time)
proviso("if|when|while:{battling}", lambda battle: battle, order=1)
