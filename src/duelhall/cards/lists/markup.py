"""The parts of a typed line that are not cards: bullets, emphasis, comments and headings."""

import re
from dataclasses import dataclass

from duelhall.cards.lists.listing import Section

_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff\u00ad\x1a]|\x1b\\[[\\d;]*m")
_SPACES = re.compile(r"[^\S\t]+")
_EMPHASIS = re.compile(r"^\s*```\w*\s*$|\*\*|__|^`{1,3}|`{1,3}$|\[/?[biu]\]")
_QUOTED_REMARK = re.compile(r'"([#!](?:[^"]|"")*+)"[\t;,]*')
_BULLET = re.compile(r"^(?:[•·◦▪▫‣⁃●○■□►▶→>\uf0b7] ?|[-*+] |-(?=[^\W_])|\[[ xX]\] |\t)+")
# A # with a digit after it belongs to the name: Flying Kamakiri #1.
# And a spreadsheet's error, such as #N/A, is a cell of a row.
_ERROR = r"(?:N/A|(?:REF|VALUE|NUM|NULL|DIV/0)!|NAME\?)"
_COMMENT = re.compile(rf"^(?:#(?!{_ERROR})|//|--)|[ \t](?:#(?!\d|{_ERROR})|//|-- |<-)")

_DECK = r"(?P<deck>main|extra|side)(?:[ _-]?(?:deck|board))?(?: (?:cards|monsters))?"
_GROUP = (
    r"(?:(?:normal|effect|ritual|fusion|synchro|xyz|pendulum|link|tuner) ?(?:monster)?s?"
    r"|monsters?|spells?(?: ?(?:/|&|and) ?traps?)?|magics?|(?:hand ?)?traps?|deck(?: ?list)?"
    r"|horde|(?:grand |sub)?total|cards)(?: cards?)?"
)
_TALLY = r"(?:[\s:=,;|\"-]*[(\[]?x? ?\d{1,3}(?: ?cards?)?[)\]]?)?"
_HEADING = re.compile(
    rf"[\s#=~*/\[<(\"|;,-]*(?:\d+x? )?(?:{_DECK}|{_GROUP})(?:{_TALLY}[\s#=~*\]>):\"|;,-]*$|{_TALLY} ?:(?P<rest>.*))",
    re.IGNORECASE,
)
_SECTIONS: dict[str, Section] = {"main": "main", "extra": "extra", "side": "side"}


@dataclass(frozen=True, slots=True)
class Heading:
    section: Section | None
    """None for one such as "Spells", which groups cards within a Deck."""
    rest: str = ""
    """Cards that follow on the same line."""


def unmarked(line: str) -> str:
    if quoted := _QUOTED_REMARK.fullmatch(line):
        line = quoted[1].replace('""', '"')
    line = _SPACES.sub(" ", _EMPHASIS.sub("", _INVISIBLE.sub("", line))).strip(" ")
    bullet = _BULLET.match(line)
    # Tabs alone at the start are a table's empty cells.
    return line[bullet.end() :].strip() if bullet and bullet[0].strip("\t") else line


def split_comment(line: str) -> tuple[str, str]:
    """The line without its comment, and the comment."""
    mark = _COMMENT.search(line)
    return (line[: mark.start()], line[mark.end() :].strip("# ")) if mark else (line, "")


def heading(line: str) -> Heading | None:
    if line.lstrip().startswith("!"):  # As in EDOPro, whatever follows it.
        return Heading("side")
    # No heading is long, though the cards after one may be.
    found = _HEADING.match(line[:80])
    if not found:
        return None
    rest = line[found.start("rest") :].strip() if found["rest"] is not None else ""
    if rest and line.startswith(("#", "//")):  # A remark, such as "# Side: still undecided".
        return None
    return Heading(_SECTIONS.get((found["deck"] or "").lower()), rest)
