"""The page where a card is typed in."""
