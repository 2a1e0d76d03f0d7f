"""What follows "if", "while", "unless" or "during"."""

from duelhall.text.lower.conditions import (  # noqa: F401
    activations,
    comparisons,
    deeds,
    history,
    own_effects,
    periods,
    presence,
    provisos,
    states,
    summons,
)
