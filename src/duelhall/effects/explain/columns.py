"""Link Arrows and columns."""

from duelhall.effects import columns
from duelhall.effects.explain.actions import explain_action
from duelhall.effects.explain.cards import qualifier

qualifier.register(columns.Linked, lambda it: f"that is {'co-' * it.mutually}linked{' to this card' * it.to_this}")
qualifier.register(columns.InThisColumn, lambda _: "in this card's column")
explain_action.register(columns.KeepColumn, lambda _: "note this card's column")
