"""Words, with the differences that never matter taken out: case, number, and twenty years of spelling."""

import re
from functools import lru_cache
from typing import NamedTuple

NUMBER, NAME, COUNTER = "#number", "#name", "#counter"


class Token(NamedTuple):
    word: str
    offset: int
    kind: str = ""
    value: int | str | None = None


_TOKEN = re.compile(
    r"""
      "(?P<name>(?:[^"]|(?<=\s)"[A-Z]"(?=[\s"]))+)"(?:\(s\)|s\b)?
    | (?P<number>\d{1,9}(?:,000)?)(?![a-z]{2}|\d)
    | (?P<counter>(?!(?:Each|All|Place|Remove|The|This)\s)(?:[A-Z][A-Za-z'-]*[ -])+)Counter(?:s|\(s\))?(?![a-z]|\sTrap)
    | (?P<word>(?i:life\ points?|his/her|his\ or\ her|he/she|and/or|xyz\ material(?:s|\(s\))?(?!\ for))
        | [Nn]on(?=-) | 's\b | (?<=s)' | \w+(?:-(?!Type)[A-Za-z]+)*)(?:-Types?)?(?:\(s\))?
    | (?P<mark>\S)
    """,
    re.VERBOSE,
)

_GERUNDS = {
    **{f"{verb}ing": verb for verb in ("banish", "send", "discard", "return", "pay", "target", "reveal", "detach")},
    **{f"{verb}ing": verb for verb in ("destroy", "select", "offer")},
    **{f"{verb[:-1]}ing": verb for verb in ("tribute", "remove", "shuffle", "place", "change")},
}
_SAME = {
    "an": "a", "are": "is", "were": "was", "has": "have", "does": "do", "'": "'s", "×": "x",
    "graveyard": "gy", "life point": "lp", "his/her": "their", "his or her": "their", "he/she": "they",
    "xyz material": "material", "gys": "gy", "defence": "defense", "one": "1", "two": "2", "three": "3",
    **_GERUNDS,
}  # fmt: skip


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    word = word.lower().removesuffix("(s)")
    if word not in _SAME and len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is", "yours")):
        word = word[:-2] if word.endswith(("shes", "ches", "sses")) else word[:-1]
    return _SAME.get(word, word)


def tokenize(text: str) -> list[Token]:
    tokens = []
    for match in _TOKEN.finditer(text):
        at = match.start()
        if match["name"]:
            tokens.append(Token(NAME, at, NAME, match["name"]))
        elif match["counter"]:
            tokens.append(Token(COUNTER, at, COUNTER, match["counter"][:-1]))
        else:
            word = stem(match["number"].replace(",", "") if match["number"] else match["word"] or match["mark"])
            tokens.append(
                Token(word, at, NUMBER, int(word)) if word.isdecimal() and len(word) < 10 else Token(word, at)
            )
    return tokens


def first_word(words: str) -> tuple[str, str]:
    """The first word of a pattern's words, and those that are left."""
    match = _TOKEN.search(words)
    assert match
    return stem(match["number"] or match["word"] or match["mark"]), words[match.end() :].strip()
