"""What could stand where a reading stopped, in words that a player can type."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from duelhall.text.parsing.patterns import Choice, Pattern, Slot
from duelhall.text.parsing.rules import Fork, openers, rule_named

MOST_HINTS = 4
MOST_WORDS = 6
_TOKENS = {
    "number": ("a number", "1"),
    "name": ("a name in quotes", '"Newt"'),
    "counter": ("a counter", "Spell Counter"),
}


class _Hint(NamedTuple):
    opener: str
    """By which repeats are told."""
    words: str
    rank: int
    """A whole kind of phrase says most, and a conjunction least."""


def expectation(stuck: Sequence[tuple[int, Fork]], word: str, could_end: bool) -> str:
    """`stuck` has the forms that got as far as `word`, with where each began."""
    if meant := _misspelt([fork for _, fork in stuck], word):
        return f"expected “{meant}”, which may be misspelt here"
    hints: dict[str, str] = {".": "a full stop"} if could_end else {}
    # What a form still needs comes before what it could add, and the outer phrase before those within it.
    ranked = [
        (hint.rank + 2 * (bool(fork.ends) != could_end), start, len(hint.words), hint)
        for start, fork in dict.fromkeys(stuck)
        for hint in _hints(fork)
    ]
    for *_, hint in sorted(ranked):
        hints.setdefault(hint.opener, hint.words)
    *others, last = [*dict.fromkeys(hints.values())][:MOST_HINTS] or ["the end of the sentence"]
    return f"expected {', '.join(others)} or {last}" if others else f"expected {last}"


def _misspelt(stuck: Sequence[Fork], word: str) -> str | None:
    if len(word) < 5:
        return None
    known = {it for fork in stuck for it in _openers(fork, word[0]) if abs(len(it) - len(word)) < 2}
    return next(iter(get_close_matches(word, sorted(known), 1, 0.82)), None)


@cache
def _openers(fork: Fork, letter: str) -> list[str]:
    return [word for word in set(fork.words).union(*map(openers, fork.slots)) if word[0] == letter]


@cache
def _hints(fork: Fork) -> list[_Hint]:
    found = []
    for slot in fork.slots:
        example = _example(slot)
        label = _TOKENS[slot][0] if slot in _TOKENS else rule_named(slot).label
        if not label:
            found.append(_Hint(example.split()[0], f"“{example}”", 4))
        else:
            bare = slot in _TOKENS or label.startswith("“")
            found.append(_Hint(label, label if bare else f"{label} (“{example}”)", 0))
    for word, rest in fork.onward.items():
        joins = word in ("or", "and", "and/or", "'s") or not (word.isalnum() or word in ":;")
        # A word that many forms share is a common one.
        found.append(_Hint(word, f"“{_written(rest, MOST_WORDS)}”", 5 if joins else 1 + (len(fork.words[word]) < 2)))
    return found


@cache
def _example(slot: str) -> str:
    if slot in _TOKENS:
        return _TOKENS[slot][1]
    rule = rule_named(slot)
    return rule.example or _written(rule.patterns[0][0], MOST_WORDS)


def _written(pattern: Pattern, most: int) -> str:
    """The plainest words that fit it. A long one is cut short, and says so."""
    words = " ".join(_plainest(pattern)).split()
    if len(words) > most:
        words[most:] = ["…"]
    return re.sub(r" (?=[,;:.)]|'s)|(?<=\() ", "", " ".join(words))


def _plainest(pattern: Pattern) -> Iterator[str]:
    for part in pattern:
        if isinstance(part, Choice):
            yield from () if () in part.branches else _plainest(part.branches[0])
        else:
            yield _example(part.rule) if isinstance(part, Slot) else part
