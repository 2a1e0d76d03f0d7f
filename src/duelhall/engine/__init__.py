"""The rules for any number of seats. It knows no format, and no card by name."""
