"""Making and judging Hordes, decks and cubes, before any game."""
