"""Cards that change for a time: gained lists of effects, Geminis, Spirits, Unions and Trap Monsters."""

from duelhall.text.lower.gained import geminis, granting, spirits, trap_monsters, unions  # noqa: F401
