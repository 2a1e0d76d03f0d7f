"""A game as plain data: its state, events and questions, and the loop that runs whatever rules it is given."""
