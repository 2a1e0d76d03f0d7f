"""Finds the cheapest reading of some tokens. Each rule is tried once at each place, and keeps its best for each end."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import inf
from typing import Any

from duelhall.text.syntax.building import build
from duelhall.text.syntax.grammar import RULES
from duelhall.text.syntax.items import Item, implied_entry, word_item
from duelhall.text.syntax.lexicon import entries
from duelhall.text.syntax.productions import Fork, Step, filed, productions

BEAM, CLAUSE_BEAM = 35, 8
"""A reading that costs so much more than another of the same words is dropped."""
_CLAUSES = ("clauses", "commands")
MOST_STEPS = 40_000
"""Twice what the whole text of any automatic card needs."""


class Stuck:
    """At the furthest token that any reading came to, with what could have stood there."""

    def __init__(self, at: int, wanted: Iterable[Step] = (), lacking: Item | None = None) -> None:
        self.at, self.wanted = at, frozenset(wanted)
        self.lacking = lacking
        """A reading of all the words, but for a role that its verb needs."""


class TooInvolved(Exception):
    pass


class Grammar:
    def __init__(self, rules: Mapping[str, Sequence[str]]) -> None:
        self.productions = [it for rule, forms in rules.items() for form in forms for it in productions(rule, form)]
        self.starts: dict[str, Fork] = {}
        self.extensions: dict[str, Fork] = {}
        """The productions that begin with their own rule."""
        for rule in rules:
            own = [it for it in self.productions if it.rule == rule]
            self.starts[rule] = filed(it for it in own if it.steps[0][:2] != (rule, False))
            self.extensions[rule] = filed(it for it in own if it.steps[0][:2] == (rule, False))
        self._opens: dict[tuple[str, str], bool] = {}

    def opens(self, step: Step, word: str) -> bool:
        if step.printed:
            return step.symbol == word
        if (known := self._opens.get((step.symbol, word))) is None:
            if step.symbol in self.starts:
                known = any(self.opens(first, word) for first in self.starts[step.symbol].onward)
            else:
                known = any(entry.category == step.symbol for _, entry in entries().get(word, ()))
            self._opens[step.symbol, word] = known
        return known

    def parse(self, rule: str, words: tuple[str, ...]) -> tuple[Item | Stuck | TooInvolved, int]:
        """With the steps that it took."""
        chart = _Chart(self, words)
        try:
            found = [item for item in chart.read(rule, 0) if item.end == len(words)]
        except (TooInvolved, RecursionError):
            return TooInvolved(), MOST_STEPS
        best = min(found, key=lambda item: (not item.is_whole, item.cost, chart.shape(item)), default=None)
        if best is None or not best.is_whole:
            return Stuck(chart.furthest, (step for fork in chart.stuck for step in fork.onward), best), chart.steps
        return best, chart.steps


@cache
def grammar() -> Grammar:
    return Grammar(RULES)


def _likeliest(rule: str, rivals: list[Item]) -> list[Item]:
    """Of the readings of the same words. Whole clauses hardly differ in how they can go on."""
    if len(rivals) < 2:
        return rivals
    limit = min((item.cost for item in rivals if item.is_whole), default=inf)
    return [item for item in rivals if item.cost <= limit + (CLAUSE_BEAM if rule in _CLAUSES else BEAM)]


class _Chart:
    def __init__(self, grammar: Grammar, words: tuple[str, ...]) -> None:
        self.grammar = grammar
        self.words = (*words, "")
        self.known: dict[tuple[str, int], list[Item]] = {}
        self.steps = 0
        self.furthest = 0
        self.stuck: list[Fork] = []
        self._shapes: dict[int, tuple[tuple[Item, ...], list[Any]]] = {}
        """By the identity of some parts, which are kept so that it stays theirs."""

    def shape(self, item: Item) -> tuple[Any, ...]:
        """Settles a tie by the readings themselves, so that the order of the productions never does."""
        if (known := self._shapes.get(id(item.parts))) is None:
            known = self._shapes[id(item.parts)] = item.parts, sorted(map(self.shape, item.parts))
        return item.start, -item.end, item.role, item.word, item.sort, item.form, item.mark, known[1]

    def read(self, symbol: str, at: int) -> list[Item]:
        if (found := self.known.get((symbol, at))) is None:
            if symbol in self.grammar.starts:
                found = self._phrases(symbol, at)
            else:
                found = [
                    word_item(entry, at, at + len(tokens))
                    for tokens, entry in entries().get(self.words[at], ())
                    if entry.category == symbol and self.words[at : at + len(tokens)] == tokens
                ]
            self.known[symbol, at] = found
        return found

    def _phrases(self, rule: str, at: int) -> list[Item]:
        waiting: dict[int, dict[Any, Item]] = {}
        self._follow(self.grammar.starts[rule], at, (), waiting)
        extensions = self.grammar.extensions[rule].onward.items()
        found: list[Item] = []
        # Shortest first, so that a phrase is at its best before it is extended.
        while waiting:
            for item in _likeliest(rule, list(waiting.pop(min(waiting)).values())):
                found.append(item)
                for step, fork in extensions:
                    if not step.only or not step.only.isdisjoint(item.labels):
                        self._follow(fork, item.end, (item,), waiting)
        return found

    def _follow(self, fork: Fork, at: int, found: tuple[Item, ...], best: dict[int, dict[Any, Item]]) -> None:
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise TooInvolved
        for production in fork.ends:
            if item := found[0] if production.passes_on else build(production, found):
                # Readings that can go on in the same ways are rivals.
                rivals = best.setdefault(at, {})
                key = (item.entry, item.sort, item.form, item.role, item.filled, item.mark, item.word == "comma")
                rival = rivals.get(key)
                if (
                    rival is None
                    or item.cost < rival.cost
                    or (item.cost == rival.cost and self.shape(item) < self.shape(rival))
                ):
                    rivals[key] = item
        if not fork.onward:
            return
        if at > self.furthest:
            self.furthest, self.stuck = at, [fork]
        elif at == self.furthest:
            self.stuck.append(fork)
        word = self.words[at]
        if (routes := fork.routes.get(word)) is None:
            routes = fork.routes[word] = [it for it in fork.onward.items() if self.grammar.opens(it[0], word)]
        for (symbol, printed, only), after in routes:
            if printed:
                self._follow(after, at + 1, (*found, word_item(implied_entry(word, ""), at, at + 1)), best)
                continue
            for item in self.read(symbol, at):
                if not only or not only.isdisjoint(item.labels):
                    self._follow(after, item.end, (*found, item), best)
