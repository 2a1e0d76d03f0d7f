"""The typed vocabulary of card effects. Plain immutable data: `text` writes it and `engine` plays it."""
