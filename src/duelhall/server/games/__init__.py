"""Games in progress: the table that runs each, and the file that keeps it."""
