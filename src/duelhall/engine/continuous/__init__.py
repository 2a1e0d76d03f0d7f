"""The effects in force, each card as it now is, and what they prohibit."""
