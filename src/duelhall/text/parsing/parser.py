"""Finds the readings of one sentence, remembering each phrase that it has tried and the furthest that it got."""

from typing import Any, Generic, NamedTuple, TypeVar

from duelhall.text.parsing.hints import expectation
from duelhall.text.parsing.rules import TOKEN_SLOTS, Fork, Rule, Unclear, rule_named
from duelhall.text.parsing.tokens import Token, tokenize

T = TypeVar("T")

MOST_TOKENS = 160
MOST_STEPS = 5_000
"""Five times what the longest printed sentences that we read need."""
MOST_READINGS = 6
"""Of the same words by the same rule. With a bound, no text takes more than polynomial time."""


class Said(NamedTuple):
    meaning: Any
    words: str


class Parse(NamedTuple, Generic[T]):
    readings: tuple[T, ...]
    """Best first. With none, the rest says where and why."""
    offset: int = 0
    reason: str = ""
    steps: int = 0


def parse(rule: Rule[T], text: str) -> Parse[T]:
    parser = _Parser(text)
    last = len(parser.tokens) - 1
    if last > MOST_TOKENS:
        return Parse((), parser.tokens[MOST_TOKENS].offset, "the sentence is too long")
    try:
        found = parser.read(rule, 0)
    except RecursionError:
        return Parse((), 0, "the sentence has too many phrases within one another", parser.steps)
    if parser.steps > MOST_STEPS:
        return Parse((), 0, "the sentence can be read in too many ways", MOST_STEPS)
    if readings := tuple(meaning for end, meaning in found if end == last):
        return Parse(readings, steps=parser.steps)
    return Parse((), *parser.failure(could_end=any(end == parser.furthest for end, _ in found)), parser.steps)


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = [*tokenize(text), Token("", len(text))]
        self.known: dict[tuple[str, int], list[tuple[int, Any]]] = {}
        self.steps = 0
        self.furthest = 0
        self.stuck: list[tuple[int, Fork]] = []
        self.refusal = (-1, 0, "")
        """The end, the start and the reason of the furthest phrase that fitted a form and was refused."""

    def read(self, rule: Rule[T], at: int) -> list[tuple[int, T]]:
        found: list[tuple[int, int, T]] = []
        self._follow(rule.start, at, at, (), found)
        if len(found) < 2:
            return [(end, meaning) for _, end, meaning in found]
        by_end: dict[int, list[T]] = {}
        # Longest first, so that a qualifier goes with the nearest phrase that can take it.
        for _, end, meaning in sorted(found, key=lambda each: (-each[1], each[0])):
            meanings = by_end.setdefault(end, [])
            if len(meanings) < MOST_READINGS and meaning not in meanings:
                meanings.append(meaning)
        return [(end, meaning) for end, meanings in by_end.items() for meaning in meanings]

    def _slot(self, slot: str, at: int) -> list[tuple[int, Any]]:
        if slot in TOKEN_SLOTS:
            return [(at + 1, self.tokens[at].value)]
        if (found := self.known.get((slot, at))) is None:
            if slot.endswith("+words"):
                plain = self._slot(slot.removesuffix("+words"), at)
                found = [(end, Said(meaning, self._words(at, end))) for end, meaning in plain]
            else:
                found = self.read(rule_named(slot), at)
            self.known[slot, at] = found
        return found

    def _follow(self, fork: Fork, start: int, at: int, values: tuple[Any, ...], found: list[Any]) -> None:
        self.steps += 1
        if self.steps > MOST_STEPS:
            return
        if at > self.furthest:
            self.furthest, self.stuck = at, [(start, fork)]
        elif at == self.furthest:
            self.stuck.append((start, fork))
        token = self.tokens[at]
        after_word, slots = fork.routes(token.word, token.kind)
        if after_word:
            self._follow(after_word, start, at + 1, values, found)
        for slot, after_slot in slots:
            for end, value in self._slot(slot, at):
                self._follow(after_slot, start, end, (*values, value), found)
        for form, filled in fork.ends:
            arguments = values
            if len(filled) < form.arguments:
                given = dict(zip(filled, values, strict=True))
                arguments = tuple(map(given.get, range(form.arguments)))
            try:
                found.append((form.rank, at, form.meaning(*arguments) if callable(form.meaning) else form.meaning))
            except Unclear as refusal:
                if at > self.refusal[0]:
                    self.refusal = (at, start, str(refusal))

    def _words(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].offset : self.tokens[end].offset].strip()

    def failure(self, could_end: bool) -> tuple[int, str]:
        end, start, reason = self.refusal
        if end >= self.furthest - (self.tokens[end].word == ";") and self.tokens[end].word in ("", ".", ",", ";", ":"):
            return self.tokens[start].offset, reason
        token = self.tokens[self.furthest]
        return token.offset, expectation(self.stuck, token.word, could_end)
