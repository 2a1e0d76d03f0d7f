"""The card language. Each module adds forms to a few rules, which call one another by name."""

from duelhall.text.grammar import (  # noqa: F401
    amounts,
    conditions,
    events,
    joining,
    nouns,
    places,
    riders,
    selections,
    statics,
    summoning,
    times,
    verbs,
    words,
)
from duelhall.text.grammar.sentences import sentence
from duelhall.text.grammar.summoning import materials

__all__ = ["materials", "sentence"]
