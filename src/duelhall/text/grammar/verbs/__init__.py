"""The verbs: one form for each way of saying a thing to do. They serve as costs too."""

from duelhall.text.grammar.verbs import declaring, field, life, moving, stopping, summoning  # noqa: F401
