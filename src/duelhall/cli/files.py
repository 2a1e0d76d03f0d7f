"""Deck and Horde files named on the command line."""

import sys
from pathlib import Path

from duelhall.cards.catalog import Catalog
from duelhall.cards.lists import MOST_BYTES, Reading, name_from_file, read_deck, read_horde
from duelhall.errors import DuelhallError


def read_list(path: Path, catalog: Catalog, *, horde: bool = False) -> Reading:
    """`-` is standard input."""
    read = read_horde if horde else read_deck
    # One byte past the limit is enough to be refused by.
    if str(path) == "-":
        return read(sys.stdin.buffer.read(MOST_BYTES + 1), catalog)
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    try:
        return read(data, catalog, name_from_file(path.name))
    except DuelhallError as error:
        raise DuelhallError(f"{path}: {error}") from error
