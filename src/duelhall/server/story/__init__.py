"""What happens in a game, told to one viewer as beats and lines of the log."""
