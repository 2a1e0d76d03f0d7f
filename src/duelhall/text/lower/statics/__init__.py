"""What holds: for a card or a player, for a time or for as long as its card stays."""

from duelhall.text.lower.statics import (  # noqa: F401
    attack_counts,
    attacks,
    bans,
    battlers,
    costs,
    damage,
    diversions,
    escapes,
    features,
    hands,
    immunities,
    negation,
    permissions,
    provisos,
    quotas,
    reactions,
    replacements,
    standing,
    stats,
    subjects,
)
