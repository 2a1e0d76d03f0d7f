"""Cuts a sentence into words, numbers, names in quotes and marks."""

import re
from typing import NamedTuple

NUMBER, NAME, COUNTER = "#number", "#name", "#counter"


class Token(NamedTuple):
    word: str
    start: int
    end: int
    value: int | str | None = None


_TOKEN = re.compile(
    r"""
      "(?P<name>(?:[^"]|(?<=")"[^"\s][^"]*"|(?<=\s)"[^"\s][^"]*"(?=[\s"]))+)"(?:\(s\)|s\b)?
    | (?P<ordinal>\d{1,2})(?:st|nd|rd|th)\b
    | (?P<number>\d{1,9}(?:,000)?)(?!\d)
    | (?P<counter>(?!(?:Each|All|Place|Remove|The|This|Put)\s)(?:[A-Z][A-Za-z'.-]*[ -])+)
      Counter(?:s|\(s\))?(?![a-z]|\sTrap)
    | (?P<contraction>(?:(?<=\b[Ii]t)|(?<=\bthat))'s\b)
    | (?P<word>(?i:your\ opponent\b|his/her|he/she|and/or|min\.|max\.|n't)
        | 's\b | (?<=[s")])' | [^\W\d]+?(?=n't) | [^\W\d]+)
      (?:-Types?|-Attribute|(?<=ATK)'s)?(?:\(s\))?
    | (?P<more>(?<=\d)\+)
    | (?P<mark>[^\s-])
    """,
    re.VERBOSE,
)
_SAME = {"your opponent": "#your-opponent", "'": "'s", "×": "x", "n't": "not"}


def tokenize(text: str) -> list[Token]:
    """Hyphens only part words, and "-Type" and "(s)" go with the word before them."""
    tokens = []
    for match in _TOKEN.finditer(text):
        start, end = match.span()
        if match["name"]:
            tokens.append(Token(NAME, start, end, match["name"]))
        elif match["counter"]:
            tokens.append(Token(COUNTER, start, end, match["counter"][:-1]))
        elif match["number"]:
            tokens.append(Token(NUMBER, start, end, int(match["number"].replace(",", ""))))
        elif match["ordinal"]:
            tokens.append(Token("#ordinal", start, end, int(match["ordinal"])))
        elif match["contraction"]:
            tokens.append(Token("is", start, end))
        else:
            word = "#or-more" if match["more"] else (match["word"] or match["mark"]).lower()
            tokens.append(Token(_SAME.get(word, word), start, end))
    return tokens
