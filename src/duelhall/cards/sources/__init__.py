"""Other people's card databases, each read into the same shape of card."""
