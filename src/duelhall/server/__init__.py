"""The web server: the table, its messages, and saved games."""
