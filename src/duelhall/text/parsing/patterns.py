"""The notation in which the grammar is written.

    destroy {cards}          words as printed, and a slot: another rule, whose meaning is passed on
    <add|return>             one of these
    [back]                   may be left out; a slot left out is passed as None
    {=gain|lose}             one of these, and which it was is passed on
    {verb+words}             a slot passed as `Said`, with its printed words

The branches of a choice share their places in the list of arguments.
"""

import re
from typing import NamedTuple


class Slot(NamedTuple):
    rule: str
    place: int


class Choice(NamedTuple):
    branches: tuple["Pattern", ...]


Pattern = tuple[str | Slot | Choice, ...]
"""A string is a run of words as printed. It is cut into tokens only as far as some text follows it."""

_PIECE = re.compile(r"\{[^}]*\}|[<>\[\]|]|[^<>\[\]|{\s][^<>\[\]|{]*")


def read_pattern(notation: str) -> tuple[Pattern, int]:
    """The pattern, and how many arguments it passes."""
    pieces = _PIECE.findall(notation)
    branches, arguments = _branches(pieces[::-1], 0)
    return (Choice(branches),), arguments


def _branches(pieces: list[str], first: int) -> tuple[tuple[Pattern, ...], int]:
    branches: list[list[str | Slot | Choice]] = [[]]
    place = most = first
    while pieces and (piece := pieces.pop()) not in ("]", ">"):
        if piece == "|":
            branches.append([])
            place = first
        elif piece in ("[", "<"):
            inner, place = _branches(pieces, place)
            branches[-1].append(Choice((*inner, ()) if piece == "[" else inner))
        elif piece.startswith("{"):
            branches[-1].append(Slot(piece[1:-1], place))
            place += 1
        else:
            branches[-1].append(piece)
        most = max(most, place)
    return tuple(map(tuple, branches)), most
