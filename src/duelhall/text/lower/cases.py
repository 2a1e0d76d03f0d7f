"""A kind of meaning, such as an action or a condition, and the cases by which a phrase can have it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from duelhall.text.lower.patterns import Choice, Shape, read_pattern
from duelhall.text.syntax import Phrase

T = TypeVar("T")
Builder = TypeVar("Builder", bound=Callable[..., Any])

MEANINGS: dict[str, "Meaning[Any]"] = {}


class Said(NamedTuple):
    meaning: Any
    phrase: Phrase


@dataclass(eq=False)
class Case:
    meaning: str
    notation: str
    result: Any
    order: int

    def __post_init__(self) -> None:
        self.shape, self.arguments = read_pattern(self.notation)
        code = getattr(self.result, "__code__", None)
        self.wants_phrase = bool(code and "phrase" in code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount])

    @property
    def rank(self) -> tuple[int, bool, int, str]:
        return self.order, bool(self.shape.hole), -_spelt_out(self.shape), self.notation


def _spelt_out(pattern: Shape | Choice) -> int:
    if isinstance(pattern, Choice):
        return min(sum(map(_spelt_out, branch)) for branch in pattern.branches)
    return 2 * bool(pattern.words) + bool(pattern.roles) + len(pattern.marks) + sum(map(_spelt_out, pattern.parts))


class Meaning(Generic[T]):
    """Patterns name it in their holes. A phrase means what the first case that fits it gives.

    Cases are tried by their `order`, the lowest first. Then one with a head word comes before one whose head is a hole,
    and one that spells out more before one that spells out less. Where they were added never matters.
    """

    def __init__(self, name: str, label: str = "") -> None:
        assert name not in MEANINGS, name
        self.name = name
        self.label = label
        """How a message speaks of it: "a condition"."""
        self.added: list[tuple[str, Any, int]] = []
        MEANINGS[name] = self

    def __call__(self, pattern: str, result: T | Callable[..., T], *, order: int = 0) -> None:
        """Adds a case. A function is given the holes in order, and the `phrase` if it has a keyword-only parameter of
        that name. It may raise `Unclear`."""
        self.added.append((pattern, result, order))
        vars(self).pop("cases", None)
        vars(self).pop("_index", None)

    def case(self, *patterns: str, order: int = 0) -> Callable[[Builder], Builder]:
        """Adds cases, as a decorator."""

        def add(builder: Builder) -> Builder:
            for pattern in patterns:
                self(pattern, builder, order=order)
            return builder

        return add

    @cached_property
    def cases(self) -> list[Case]:
        return sorted((Case(self.name, *each) for each in self.added), key=lambda case: case.rank)

    @cached_property
    def _index(self) -> dict[str, list[int]]:
        index = defaultdict(list)
        for place, case in enumerate(self.cases):
            for key in _keys(case.shape):
                index[key].append(place)
        return index

    def candidates(self, phrase: Phrase) -> Iterator[Case]:
        index = self._index
        places = {*index.get("", ()), *index.get(phrase.word, ()), *index.get(f"as {phrase.role}", ())}
        for part in phrase.parts:
            places.update(index.get(f"with {part.role or part.word}", ()))
        return (self.cases[place] for place in sorted(places))


def _keys(shape: Shape) -> list[str]:
    """A phrase that fits has one of these."""
    if shape.words:
        return ["#number" if word.isdecimal() else word for word in shape.words]
    if shape.roles:
        return [f"as {role}" for role in shape.roles]
    for part in shape.parts:
        if isinstance(part, Shape) and (names := part.roles or part.words):
            return [f"with {'#number' if name.isdecimal() and not part.roles else name}" for name in names]
    return [""]
