"""What one verb does, with its own roles. Who does it and when is for `clauses`."""

from duelhall.text.lower.verbs import (  # noqa: F401
    attaching,
    chance,
    costs,
    counters,
    counting,
    field,
    imitating,
    leaving,
    life_points,
    moving,
    numbers,
    objects,
    returning,
    stopping,
    summoning,
    tokens,
    turns,
    viruses,
    wearing,
    zones,
)
