"""The one shape of every clause and noun phrase: a head word, and the phrases that depend on it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace


@dataclass(slots=True)
class Phrase:
    """It prints as `role:word(parts)`. "Destroy 2 face-up monsters you control" is

        destroy(object:monster(count:2 face-up that:control(subject:you)))

    A group is headed by its conjunction, with its members as `1` and `2`. Phrases that say the same are equal,
    wherever they stand.
    """

    word: str
    """As the lexicon lists it. A passive clause is headed by its participle."""
    parts: tuple["Phrase", ...] = ()
    """In the order in which they are printed."""
    role: str = ""
    """`subject`, `object`, `count`, a preposition and so on. Adjectives, adverbs, determiners and modals have none."""
    value: int | str | None = None
    """Of a number, a name in quotes or a counter."""
    sort: str = field(default="", compare=False)
    """What it speaks of: a card, a player, a time and so on. It is "clause" for any verb."""
    marks: frozenset[str] = field(default=frozenset(), compare=False)
    """How it is written, which seldom matters: plural, maybe-plural, fronted, bracketed, set-off, shared, command."""
    start: int = field(default=0, compare=False)
    """Where it begins in its sentence."""
    text: str = field(default="", compare=False)
    """As printed."""

    def __repr__(self) -> str:
        head = self.word if self.value is None else f'"{self.value}"' if self.word == "#name" else str(self.value)
        head = f"#{head}" if self.word == "#counter" else head
        parts = f"({' '.join(map(repr, self.parts))})" if self.parts else ""
        return f"{self.role}:{head}{parts}" if self.role else head + parts

    @property
    def members(self) -> tuple["Phrase", ...]:
        """Of a group."""
        return tuple(part for part in self.parts if part.role in ("1", "2"))

    def part(self, role: str) -> "Phrase | None":
        for part in self.parts:
            if part.role == role:
                return part
        return None

    def says(self, *words: str) -> bool:
        """Whether one of these is its adjective, adverb, determiner or modal."""
        return any(not part.role and part.word in words for part in self.parts)

    def having(self, parts: Iterable["Phrase"]) -> "Phrase":
        return Phrase(self.word, tuple(parts), self.role, self.value, self.sort, self.marks, self.start, self.text)

    def adding(self, *parts: "Phrase") -> "Phrase":
        return self.having((*self.parts, *parts))

    def without(self, *parts: "Phrase") -> "Phrase":
        return self.having(part for part in self.parts if not any(part is other for other in parts))

    def as_role(self, role: str) -> "Phrase":
        return Phrase(self.word, self.parts, role, self.value, self.sort, self.marks, self.start, self.text)

    def marked(self, mark: str) -> "Phrase":
        return replace(self, marks=self.marks | {mark})

    def walk(self) -> Iterator["Phrase"]:
        yield self
        for part in self.parts:
            yield from part.walk()
