"""When the engine fails in a game: whose card it was, and a report file."""
