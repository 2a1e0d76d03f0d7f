"""The paper companion's games: their files, their words and their routes."""
