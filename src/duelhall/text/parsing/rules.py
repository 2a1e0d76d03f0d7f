"""Rules of grammar. Each is a tree of its forms, grown only where some text leads, so that importing costs nothing."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from duelhall.text.parsing.patterns import Choice, Pattern, Slot, read_pattern
from duelhall.text.parsing.tokens import COUNTER, NAME, NUMBER, first_word
from duelhall.text.unclear import Unclear as Unclear

T = TypeVar("T")
Builder = TypeVar("Builder", bound=Callable[..., Any])

TOKEN_SLOTS = {"number": NUMBER, "name": NAME, "counter": COUNTER}
_RULES: dict[str, "Rule[Any]"] = {}


class Form(NamedTuple):
    rank: int
    meaning: Any
    arguments: int


class _Progress(NamedTuple):
    form: Form
    rest: Pattern
    filled: tuple[int, ...]


class Fork:
    """A point that some forms of a rule have reached by the same words, and the ways on from it."""

    def __init__(self, progress: Iterable[_Progress]) -> None:
        self.ends: list[tuple[Form, tuple[int, ...]]] = []
        self.words: dict[str, list[_Progress]] = {}
        self.slots: dict[str, list[_Progress]] = {}
        self.onward: dict[str, Pattern] = {}
        """For each word, the rest of the first form that goes on with it."""
        self._routes: dict[str, tuple[Fork | None, list[tuple[str, Fork]]]] = {}
        self._after_slot: dict[str, Fork] = {}
        for each in progress:
            self._sort(*each)

    def _sort(self, form: Form, rest: Pattern, filled: tuple[int, ...]) -> None:
        if not rest:
            self.ends.append((form, filled))
        elif isinstance(first := rest[0], Choice):
            for branch in first.branches:
                self._sort(form, branch + rest[1:], filled)
        elif isinstance(first, Slot):
            self.slots.setdefault(first.rule, []).append(_Progress(form, rest[1:], (*filled, first.place)))
        else:
            word, more = first_word(first)
            self.words.setdefault(word, []).append(_Progress(form, (more, *rest[1:]) if more else rest[1:], filled))
            self.onward.setdefault(word, rest)

    def routes(self, word: str, kind: str) -> tuple["Fork | None", list[tuple[str, "Fork"]]]:
        """Where this word leads as itself, and the slots that could begin with it."""
        if word not in self._routes:
            slots = [slot for slot in self.slots if not openers(slot).isdisjoint((word, kind))]
            for slot in slots:
                if slot not in self._after_slot:
                    self._after_slot[slot] = Fork(self.slots[slot])
            after_word = Fork(self.words[word]) if word in self.words else None
            self._routes[word] = after_word, [(slot, self._after_slot[slot]) for slot in slots]
        return self._routes[word]


class Rule(Generic[T]):
    """A kind of phrase, which patterns call by its name. Where two forms read the same words, the earlier is preferred.

    No form may be empty, or begin with its own rule.
    """

    def __init__(self, name: str, label: str = "", example: str = "") -> None:
        self.label = label
        """How an error speaks of it."""
        self.example = example
        """What an error offers for it, where its first form would not do."""
        self.forms: list[tuple[str, Any]] = []
        _RULES[name] = self

    def __call__(self, pattern: str, meaning: T | Callable[..., T]) -> None:
        """Adds a form. A function is given the pattern's slots in order, and may raise `Unclear`."""
        self.forms.append((pattern, meaning))

    def reads(self, pattern: str) -> Callable[[Builder], Builder]:
        """Adds a form, as a decorator."""

        def add(builder: Builder) -> Builder:
            self(pattern, builder)
            return builder

        return add

    @cached_property
    def patterns(self) -> list[tuple[Pattern, int]]:
        return [read_pattern(notation) for notation, _ in self.forms]

    @cached_property
    def start(self) -> Fork:
        return Fork(
            _Progress(Form(rank, self.forms[rank][1], arguments), pattern, ())
            for rank, (pattern, arguments) in enumerate(self.patterns)
        )

    @cached_property
    def openers(self) -> frozenset[str]:
        return frozenset(self.start.words).union(*map(openers, self.start.slots))


@cache
def rule_named(slot: str) -> Rule[Any]:
    name = slot.removesuffix("+words")
    if name.startswith("=") and name not in _RULES:
        words = Rule[str](name)
        for branch in name[1:].split("|"):
            words(branch, branch)
    return _RULES[name]


def openers(slot: str) -> frozenset[str]:
    return frozenset({TOKEN_SLOTS[slot]}) if slot in TOKEN_SLOTS else rule_named(slot).openers


def all_rules() -> list[Rule[Any]]:
    return list(_RULES.values())
