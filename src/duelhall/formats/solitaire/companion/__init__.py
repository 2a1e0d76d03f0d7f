"""Solitaire for someone with paper cards: the same Horde, and a player who says what their own cards did."""
