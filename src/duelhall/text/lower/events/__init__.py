"""Things that happen. A clause gives the patterns of which any will do."""

from duelhall.text.lower.events import (  # noqa: F401
    activations,
    battles,
    causes,
    field,
    intentions,
    layers,
    move_details,
    moves,
    players,
    summons,
    turning,
)
