"""Declarations, coins and dice."""

from duelhall.effects.actions import DeclareLevel
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule

verb("declare <a|1> Level <from {number} to|between {number} and> {number}", DeclareLevel)

toss = Rule[bool]("toss", "“toss a coin”")
"""Whether it is called."""
toss("toss a coin", False)
toss("toss a coin and call <it|heads or tails>", True)
