"""What the formats' rules say of their own settings, put to the test. docs/findings.md has the results."""
