"""What follows "if", "while", "unless" or "during"."""

from duelhall.text.lower.conditions import (  # noqa: F401
    activations,
    comparisons,
    deeds,
    history,
    periods,
    presence,
    provisos,
    states,
    summons,
    tallies,
)
