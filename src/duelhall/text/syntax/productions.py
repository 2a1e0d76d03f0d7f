"""Reads the grammar's notation, and files each rule's productions in a tree by what they begin with."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple


class Step(NamedTuple):
    """What must stand next: a word as it is printed, or a phrase of a rule or category."""

    symbol: str
    printed: bool
    only: frozenset[str]
    """Forms or sorts, if not any will do."""


@dataclass(frozen=True, slots=True, eq=False)
class Production:
    """One alternative, with nothing left optional."""

    rule: str
    notation: str
    steps: tuple[Step, ...]
    head: int | None
    """Places among the steps."""
    joint: int | None
    naming: int | None
    dependents: tuple[tuple[int, str | None], ...]
    given: Mapping[str, str]
    implied: tuple[str, ...]
    mark: str
    cost: int
    passes_on: bool
    """It is its head, and nothing more."""


@dataclass(slots=True, eq=False)
class Fork:
    """A point that some productions of a rule have reached by the same steps."""

    ends: list[Production] = field(default_factory=list)
    onward: dict[Step, "Fork"] = field(default_factory=dict)
    routes: dict[str, list[tuple[Step, "Fork"]]] = field(default_factory=dict)
    """The ways on that each word could begin, as the parser comes to need them."""


def productions(rule: str, notation: str) -> Iterable[Production]:
    body, _, extras = notation.partition("=>")
    for elements in product(*map(alternatives, body.split())):
        yield _production(rule, [each for each in elements if each], extras.split())


def alternatives(element: str) -> list[str]:
    if element.startswith("["):
        return [*alternatives(element[1:-1]), ""]
    if element.count("{") == 1 and not element.partition("{")[0].endswith("|"):
        return [element]
    sign = element[0] if element[0] in "*@&" else ""
    return [sign + each for each in element.removeprefix(sign).split("|")]


def _production(rule: str, elements: list[str], extras: list[str]) -> Production:
    steps, dependents = [], []
    signs: dict[str, int] = {}
    for at, element in enumerate(elements):
        if element[0] in "*@&":
            signs[element[0]], element = at, element[1:]
        role, brace, phrase = element.removesuffix("}").partition("{")
        symbol, _, only = phrase.partition("/")
        steps.append(Step(symbol if brace else element, not brace, frozenset(only.split("|") if only else ())))
        if brace and at not in signs.values():
            dependents.append((at, role.removesuffix(":") if role else None))
    given = {name: value for name, _, value in (each.partition("=") for each in extras if each[0].isalpha())}
    implied = tuple(each[1:] for each in extras if each[0] == "+")
    mark = "".join(each[1:] for each in extras if each[0] == "~")
    cost = sum(int(each) for each in extras if each.isdecimal())
    passes_on = len(steps) == 1 and "*" in signs and not steps[0].printed and not extras
    notation = " ".join(elements)
    head, joint, naming = signs.get("*"), signs.get("&"), signs.get("@")
    return Production(
        rule, notation, tuple(steps), head, joint, naming, tuple(dependents), given, implied, mark, cost, passes_on
    )


def filed(found: Iterable[Production]) -> Fork:
    start = Fork()
    for production in found:
        fork = start
        for step in production.steps:
            fork = fork.onward.setdefault(step, Fork())
        fork.ends.append(production)
    return start
