"""A reading of some tokens, as the parser keeps it while it compares readings."""

from dataclasses import dataclass
from functools import cache

from duelhall.text.syntax import vocabulary
from duelhall.text.syntax.lexicon import Entry, frame, noun

NOTHING: frozenset[str] = frozenset()


@dataclass(slots=True, eq=False)
class Item:
    """Shared by all the readings that take it in, and so never changed."""

    cost: float
    start: int
    end: int
    at: int
    """Where its head is."""
    word: str
    sort: str
    form: str
    role: str
    entry: Entry
    """Which says what it takes. A group takes what its first member does."""
    filled: frozenset[str]
    """Its parts' roles, and what sort of relative clause it is."""
    parts: tuple["Item", ...]
    mark: str

    def as_role(self, role: str, mark: str = "") -> "Item":
        return Item(
            self.cost, self.start, self.end, self.at, self.word, self.sort, self.form, role, self.entry, self.filled,
            self.parts, mark or self.mark,
        )  # fmt: skip

    def is_any_of(self, labels: frozenset[str]) -> bool:
        """As a production asks for it."""
        return self.form in labels or self.sort in labels or self.word in labels or self.role in labels

    @property
    def is_group(self) -> bool:
        return "2" in self.filled

    @property
    def is_whole(self) -> bool:
        """A list ends with a conjunction, and a verb has all that it needs."""
        if self.word == "comma" and self.sort != "clause":
            return False
        return self.entry.needs <= self.filled or "2" in self.filled

    @property
    def is_known(self) -> bool:
        """A card that the words point at, and need not describe."""
        words = {"done" if part.entry.category == "participle" else part.word for part in self.parts}
        pointed_at = not words.isdisjoint(("this", "that", "those")) or {"the", "done"} <= words
        return self.entry.sort == "card" and (self.entry.category == "pronoun" or self.word == "one" or pointed_at)


def word_item(entry: Entry, start: int, end: int) -> Item:
    return Item(1, start, end, start, entry.word, entry.sort, entry.form, "", entry, NOTHING, (), "")


@cache
def implied_entry(word: str, sort: str) -> Entry:
    """For a head that is not printed, or is no word of the lexicon."""
    if sort in vocabulary.NOUN_FRAMES:
        return noun(word, sort)
    return Entry("implied", word, sort, takes=frame(vocabulary.IMPLIED_FRAMES.get(sort, "")))
