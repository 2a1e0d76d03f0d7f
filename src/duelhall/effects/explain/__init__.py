"""What the engine will do, in plain words. Made from the typed effects, so that a misreading shows."""

from duelhall.effects.explain.actions import explain_action
from duelhall.effects.explain.cards import explain_cards
from duelhall.effects.explain.script import explain, explain_effect
from duelhall.loading import import_all

import_all(__name__)

__all__ = ["explain", "explain_action", "explain_cards", "explain_effect"]
