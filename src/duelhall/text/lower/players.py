"""Players, by their roles."""

from duelhall.text.lower.meanings import player
from duelhall.text.phrases import THEY

player("you", "you")
player("opponent", "opponent")
player("player(each|both|either|a|any)", "both")
player("turn-player(the)", "turn player")
player("they", THEY)
player("player(that)", THEY)
