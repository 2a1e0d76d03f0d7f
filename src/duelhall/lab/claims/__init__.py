"""What the formats' rules say of their own settings, put to the test. docs/reference/figures.md has the results."""
