"""Decks, Hordes and cubes, in the forms that people save and paste them in."""

from duelhall.cards.lists.cubes import CubeReading, read_cube
from duelhall.cards.lists.listing import MOST_BYTES, Problem
from duelhall.cards.lists.reading import Reading, name_from_file, read_deck, read_horde
from duelhall.cards.lists.writing import file_stem, to_ydk, to_ydke

__all__ = [
    "MOST_BYTES",
    "CubeReading",
    "Problem",
    "Reading",
    "file_stem",
    "name_from_file",
    "read_cube",
    "read_deck",
    "read_horde",
    "to_ydk",
    "to_ydke",
]
