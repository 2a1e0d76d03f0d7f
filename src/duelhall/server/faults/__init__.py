"""When the engine fails in a game: whose card it was, a report file, and playing that report again."""
