"""What the engine will do, in plain words. Made from the typed effects, so that a misreading shows."""

from duelhall.effects.explain import (
    amounts,
    battle,
    columns,
    decks,
    effects,
    field,
    group_rules,
    history,
    materials,
    remembering,
    rules,
    selections,
    statics,
    summons,
    turns,
)
from duelhall.effects.explain.actions import explain_action
from duelhall.effects.explain.cards import explain_cards
from duelhall.effects.explain.script import explain, explain_effect

TOPICS = (
    amounts, battle, columns, decks, effects, field, group_rules, history, materials, remembering, rules, selections,
    statics, summons, turns,
)  # fmt: skip
"""Each explains its own terms."""

__all__ = ["explain", "explain_action", "explain_cards", "explain_effect"]
