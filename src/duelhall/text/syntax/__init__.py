"""Printed text to a tree of clauses. It knows English and the game's words, and nothing of what they do."""

from duelhall.text.syntax.sentence import Effort, NoParse, parse_heading, parse_materials, parse_sentence
from duelhall.text.syntax.tree import Phrase

__all__ = ["Effort", "NoParse", "Phrase", "parse_heading", "parse_materials", "parse_sentence"]
