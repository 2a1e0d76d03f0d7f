"""Sentences about a card's other effects: how often, at what price, on what condition, and a word more."""

from duelhall.text.lower.restrictions import limits, oaths, proofs, remaining, remarks, requirements  # noqa: F401
