"""Works out what "it", "that monster" and "they" stand for, from what an effect has mentioned so far."""

from duelhall.text.pronouns.antecedents import Antecedent
from duelhall.text.pronouns.context import Context

__all__ = ["Antecedent", "Context"]
