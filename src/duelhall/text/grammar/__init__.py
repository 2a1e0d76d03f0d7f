"""The card language. Each module adds forms to a few rules, which call one another by name."""

from duelhall.text.grammar import (  # noqa: F401
    amounts,
    conditions,
    costs,
    events,
    joining,
    nouns,
    places,
    selections,
    statics,
    times,
    verbs,
    words,
)
from duelhall.text.grammar.sentences.abilities import heading
from duelhall.text.grammar.sentences.materials import materials
from duelhall.text.grammar.sentences.sentence import sentence

__all__ = ["heading", "materials", "sentence"]
