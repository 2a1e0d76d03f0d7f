"""Playing with friends and bots: from the lobby, through a draft and deck building, to a game and its rematch."""
