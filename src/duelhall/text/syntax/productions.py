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
    has_its_head: bool
    """As a phrase or a word of the lexicon, among its steps."""
    head: int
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
    routes: dict[str, list["Route"]] = field(default_factory=dict)
    """The ways on that each word could begin, as the parser comes to need them."""
    roles: set[str] | None = field(default_factory=set)
    """Those that the last step can play, if they are all known and its head came first."""


Route = tuple[str, bool, frozenset[str], Fork]
"""A step, and where it leads."""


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
        is_idle, element = element[0] == "-", element.removeprefix("-")
        if element[0] in "*@&":
            signs[element[0]], element = at, element[1:]
        role, brace, phrase = element.removesuffix("}").partition("{")
        symbol, _, only = phrase.partition("/")
        steps.append(Step(symbol if brace else element, not brace, frozenset(only.split("|") if only else ())))
        if brace and not is_idle and at not in signs.values():
            dependents.append((at, role.removesuffix(":") if role else None))
    given = {name: value for name, _, value in (each.partition("=") for each in extras if each[0].isalpha())}
    implied = tuple(each[1:] for each in extras if each[0] == "+")
    mark = "".join(each[1:] for each in extras if each[0] == "~")
    cost = sum(int(each) for each in extras if each.isdecimal())
    has_its_head = "*" in signs and not steps[signs["*"]].printed
    passes_on = len(steps) == 1 and has_its_head and not extras
    notation = " ".join(elements)
    places = signs.get("*", 0), signs.get("&"), signs.get("@")
    return Production(
        rule, notation, tuple(steps), has_its_head, *places, tuple(dependents), given, implied, mark, cost, passes_on
    )


def filed(found: Iterable[Production]) -> Fork:
    start = Fork()
    for production in found:
        fork = start
        roles = dict(production.dependents) if production.has_its_head and production.head == 0 else {}
        for at, step in enumerate(production.steps):
            fork = fork.onward.setdefault(step, Fork())
            fork.roles = fork.roles | {role} if (role := roles.get(at)) and fork.roles is not None else None
        fork.ends.append(production)
    return start
