"""Bots play many seeded games, and the results are counted."""
