"""Changes to the game: the one pipeline, and the verbs that are built on it."""
