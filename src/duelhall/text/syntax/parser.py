"""Finds the cheapest reading of some tokens. Each rule is tried once at each place, and keeps its best for each end."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import inf
from typing import Any

from duelhall.text.syntax.attaching import has_room
from duelhall.text.syntax.building import build
from duelhall.text.syntax.grammar import RULES
from duelhall.text.syntax.items import NOTHING, Item, implied_entry, word_item
from duelhall.text.syntax.lexicon import entries
from duelhall.text.syntax.productions import Fork, Route, Step, filed, productions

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
        self._openers: dict[str, frozenset[str]] = {}

    def routes(self, fork: Fork, word: str) -> list[Route]:
        categories = {entry.category for _, entry in entries().get(word, ())} | {f"'{word}"}
        return [
            (*step, after) for step, after in fork.onward.items() if not categories.isdisjoint(self._opened_by(step))
        ]

    def _opened_by(self, step: Step) -> frozenset[str]:
        """The categories that it can begin with, and the printed words, each after a quote mark."""
        name = f"'{step.symbol}" if step.printed else step.symbol
        if name not in self._openers:
            start = self.starts.get(name)
            self._openers[name] = NOTHING.union(*map(self._opened_by, start.onward)) if start else frozenset({name})
        return self._openers[name]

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


class _Chart:
    def __init__(self, grammar: Grammar, words: tuple[str, ...]) -> None:
        self.grammar = grammar
        self.words = (*words, "")
        self.known: list[dict[str, list[Item]]] = [{} for _ in self.words]
        """What has been read from each place."""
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
        """For the first time."""
        if symbol in self.grammar.starts:
            found = self._phrases(symbol, at)
        else:
            found = [
                word_item(entry, at, at + len(tokens))
                for tokens, entry in entries().get(self.words[at], ())
                if entry.category == symbol and self.words[at : at + len(tokens)] == tokens
            ]
        self.known[at][symbol] = found
        return found

    def _phrases(self, rule: str, at: int) -> list[Item]:
        waiting: dict[int, list[Item]] = {}
        self._go_on(self.grammar.starts[rule], at, (), waiting)
        if not waiting:
            return []
        extensions = self.grammar.extensions[rule].onward
        found: list[Item] = []
        # Shortest first, so that a phrase is at its best before it is extended.
        while waiting:
            items = waiting.pop(end := min(waiting))
            found += (items := self._likeliest(rule, items) if len(items) > 1 else items)
            for step, fork in extensions.items() if extensions else ():
                if end >= self.furthest or fork.routes.get(self.words[end]) != []:
                    for item in items:
                        if not step.only or item.is_any_of(step.only):
                            self._go_on(fork, end, (item,), waiting)
        return found

    def _go_on(self, fork: Fork, at: int, found: tuple[Item, ...], waiting: dict[int, list[Item]]) -> None:
        if at >= self.furthest:
            if at > self.furthest:
                self.furthest, self.stuck = at, []
            self.stuck.append(fork)
        word, known = self.words[at], self.known[at]
        if (routes := fork.routes.get(word)) is None:
            routes = fork.routes[word] = self.grammar.routes(fork, word)
        for symbol, printed, only, after in routes:
            if after.roles and not has_room(found[0], after.roles):
                continue
            if printed:
                items = [word_item(implied_entry(word, ""), at, at + 1)]
            else:
                items = known[symbol] if symbol in known else self.read(symbol, at)
            self.steps += len(items) + 1
            if self.steps > MOST_STEPS:
                raise TooInvolved
            for item in items:
                if only and not item.is_any_of(only):
                    continue
                so_far, end = found + (item,), item.end  # noqa: RUF005 (twice as quick)
                for production in after.ends:
                    if made := item if production.passes_on else build(production, so_far):
                        waiting.setdefault(end, []).append(made)
                if after.onward and (end >= self.furthest or after.routes.get(self.words[end]) != []):
                    self._go_on(after, end, so_far, waiting)

    def _likeliest(self, rule: str, items: list[Item]) -> list[Item]:
        """Of the readings of the same words. Those that can go on in the same ways are rivals."""
        best: dict[tuple[Any, ...], Item] = {}
        cheapest = inf
        for item in items:
            key = (item.entry, item.sort, item.form, item.role, item.filled, item.mark, item.word == "comma")
            rival = best.setdefault(key, item)
            if item.cost < rival.cost or (
                item is not rival and item.cost == rival.cost and self.shape(item) < self.shape(rival)
            ):
                best[key] = item
            if item.cost < cheapest and item.is_whole:
                cheapest = item.cost
        # Whole clauses hardly differ in how they can go on.
        limit = cheapest + (CLAUSE_BEAM if rule in _CLAUSES else BEAM)
        return [item for item in best.values() if item.cost <= limit]
