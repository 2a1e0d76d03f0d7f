"""The Forge's messages."""

from dataclasses import dataclass

from duelhall.cards.custom import Design, Writing
from duelhall.server.messages import CardInfo


@dataclass(slots=True)
class ForgeExample:
    label: str
    design: Design


@dataclass(slots=True)
class ForgeOverview:
    cards: list[CardInfo]
    """The user's own and reworded ones."""
    faults: list[str]
    examples: list[ForgeExample]
    monster_types: list[str]
    longest_name: int
    longest_text: int


@dataclass(slots=True)
class ForgeSnag:
    """A sentence that was not understood, cut where the reading stopped."""

    read: str
    rest: str
    reason: str


@dataclass(slots=True)
class ForgePreview:
    card: CardInfo
    snags: list[ForgeSnag]
    faults: list[str]
    """Why it cannot be saved yet."""
    poor_fit: str
    """Why it would not suit a Horde; empty if it would."""


@dataclass(slots=True)
class ForgeWork:
    writing: Writing
    replacing: int | None = None
    """The passcode of the user's card that is being changed."""


@dataclass(slots=True)
class ForgedCard:
    card: CardInfo
    lists: list[str]
    """The saved lists in which it took the old card's place."""


@dataclass(slots=True)
class PracticeGame:
    id: str
