"""The card language. Each module adds forms to a few rules, which call one another by name."""

from duelhall.loading import import_all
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

# The topics come last, so that the general forms above are preferred to theirs.
import_all(__name__)

__all__ = ["heading", "materials", "sentence"]
