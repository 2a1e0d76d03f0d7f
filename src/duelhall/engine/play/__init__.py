"""The game as it is played: turns, chains, Summons, battle, views and saved positions."""
