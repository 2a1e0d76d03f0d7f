"""The one store of games and companion games: a folder of files, in which damage is noticed."""
