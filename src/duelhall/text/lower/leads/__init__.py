"""What stands before the colon: how often, when, and on what condition."""

from duelhall.text.lower.leads import (  # noqa: F401
    battle_phases,
    counts,
    occasions,
    pairs,
    timing,
)
