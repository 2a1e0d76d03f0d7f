"""What a list says, before its cards are looked up: the one shape that every format is read into."""

from dataclasses import dataclass, field
from typing import Literal

from duelhall.cards.custom import Writing
from duelhall.errors import DuelhallError

MOST_BYTES = 1_000_000
MOST_CARDS = 10_000
MOST_LINES = 30_000
LONGEST_LINE = 10_000
LONGEST_NAME = 100

Section = Literal["main", "extra", "side"]
ProblemKind = Literal["unknown", "guessed", "skipped", "warning"]


@dataclass(frozen=True, slots=True)
class Problem:
    kind: ProblemKind
    """`unknown`: a card is missing. `guessed`: a card is in, but not as written. `skipped`: something was no card.
    `warning`: the deck breaks a rule of size, copies or bans, and plays all the same."""
    message: str
    """Complete in itself: it holds the line and the nearest names too."""
    line: int | None = None
    nearest: tuple[str, ...] = ()
    copies: int = 0
    """How many cards of the list it is about."""


@dataclass(frozen=True, slots=True)
class Entry:
    line: int | None
    section: Section = "main"
    count: int | None = None
    """None where none was written, which means one."""
    passcode: int | None = None
    name: str = ""
    doubt: str = ""
    """Another way in which the line could be read."""

    @property
    def copies(self) -> int:
        return 1 if self.count is None else self.count


@dataclass(slots=True)
class Listing:
    entries: list[Entry] = field(default_factory=list)
    title: str = ""
    problems: list[Problem] = field(default_factory=list)
    writings: list[Writing] = field(default_factory=list)
    """The custom cards and rewordings that it carries."""


def problem_at(line: int | None, kind: ProblemKind, message: str) -> Problem:
    return Problem(kind, f"Line {line}: {message}" if line else message, line)


def check_size(cards: int) -> None:
    if cards > MOST_CARDS:
        raise DuelhallError(f"This list has more than {MOST_CARDS:,} cards, which is the limit.")


def tidy(text: str) -> str:
    """Short enough for a message, and with nothing that a terminal would obey."""
    shown = " ".join("".join(char if char.isprintable() else " " for char in text[: 2 * LONGEST_NAME]).split())
    return shown if len(shown) <= LONGEST_NAME else shown[: LONGEST_NAME - 1] + "…"
