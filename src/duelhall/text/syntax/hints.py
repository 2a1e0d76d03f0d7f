"""Why a reading stopped, in words that a player can act on."""

from collections.abc import Set
from difflib import get_close_matches
from functools import cache

from duelhall.text.syntax.items import Item
from duelhall.text.syntax.lexicon import entries
from duelhall.text.syntax.parser import grammar
from duelhall.text.syntax.productions import Step

_WANTED = {
    "a verb (“draw 1 card”)": {"clauses", "clause", "predicate", "verbs", "verbal", "commands", "verb"},
    "cards or a player (“1 monster on the field”)": {"nouns", "phrase", "determined", "counted", "nominal", "head"},
    "a number": {"number", "numeral"},
    "a place, a time or a condition (“from your hand”)": {"modifier", "opening"},
    "a conjunction (“, then”)": {"join"},
}
_ROLES = {"object": "something to work on (“1 card”)", "to": "a place (“to your hand”)"}


@cache
def _known_words() -> frozenset[str]:
    listed = {token for spellings in entries().values() for tokens, _ in spellings for token in tokens}
    printed = {step.symbol for production in grammar().productions for step in production.steps if step.printed}
    return frozenset(listed | printed)


def expectation(word: str, wanted: Set[Step], lacking: Item | None) -> str:
    """`word` is empty at the end of the words."""
    symbols = {step.symbol for step in wanted}
    if word.isalpha() and word not in _known_words():
        alike = sorted(it for it in _known_words() if it[0] == word[0] and abs(len(it) - len(word)) < 2)
        if len(word) > 3 and (meant := get_close_matches(word, alike, 1, 0.8)):
            return f"expected “{meant[0]}”, which may be misspelt here"
        return f"“{word}” is no word of the card language: {_expected(symbols)}"
    if lacking and (roles := sorted(lacking.entry.needs - lacking.filled)):
        return f"“{lacking.word}” needs {_ROLES.get(roles[0], f'“{roles[0]} …”')}"
    if not word and "join" in symbols:
        return "a verb here lacks something that it needs, or has something that it cannot take"
    return _expected(symbols)


def _expected(symbols: Set[str]) -> str:
    *others, last = [label for label, rules in _WANTED.items() if rules & symbols][:3] or ["the end of the sentence"]
    return f"expected {', '.join(others)} or {last}" if others else f"expected {last}"
