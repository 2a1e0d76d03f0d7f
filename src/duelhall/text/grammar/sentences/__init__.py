"""Whole sentences. Of two readings the earlier form is preferred, so the order of these imports counts."""

# isort: off
from duelhall.text.grammar.sentences import standing, abilities, riders, summoning, leads, materials  # noqa: F401
