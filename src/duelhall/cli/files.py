"""Deck, Horde and cube files named on the command line."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

from duelhall.cards.catalog import Catalog
from duelhall.cards.lists import (
    MOST_BYTES,
    CubeReading,
    Problem,
    Reading,
    name_from_file,
    read_cube,
    read_deck,
    read_horde,
)
from duelhall.errors import DuelhallError

_Read = TypeVar("_Read")


def read_list(path: Path, catalog: Catalog, *, horde: bool = False) -> Reading:
    return read_with(path, partial(read_horde if horde else read_deck, catalog=catalog))


def read_cube_list(path: Path, catalog: Catalog, *, extra_deck: bool) -> CubeReading:
    return read_with(path, partial(read_cube, catalog=catalog, extra_deck=extra_deck))


def read_with(path: Path, read: Callable[..., _Read]) -> _Read:
    """`read` is given the bytes, and a `name` for the list. `-` is standard input."""
    # One byte past the limit is enough to be refused by.
    if str(path) == "-":
        return read(sys.stdin.buffer.read(MOST_BYTES + 1), name="")
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    try:
        return read(data, name=name_from_file(path.name))
    except DuelhallError as error:
        raise DuelhallError(f"{path}: {error}") from error


def fail_if_unknown(problems: Iterable[Problem]) -> None:
    """For the status of a check, once its result is printed."""
    if unknown := sum(problem.kind == "unknown" for problem in problems):
        raise DuelhallError(f"{unknown} of the listed cards could not be found; the rest were kept.")
