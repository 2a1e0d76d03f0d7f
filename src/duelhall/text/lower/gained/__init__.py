"""Cards that become something else, or have more effects, for a time: granted lists, Geminis, Unions, Trap Monsters."""

from duelhall.text.lower.gained import geminis, granting, trap_monsters, unions  # noqa: F401
