"""Card facts, the card store, the built-in pool, and readers for decks and card databases."""
