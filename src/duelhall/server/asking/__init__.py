"""Which of the engine's questions a player is asked, and in what words."""
