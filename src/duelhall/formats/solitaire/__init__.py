"""Solitaire: a player against the Horde."""
