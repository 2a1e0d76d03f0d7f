"""Things that happen. A clause gives the patterns of which any will do."""

from duelhall.text.lower.events import activations, battles, field, intentions, moves, players, summons, turning  # noqa: F401
