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
    deleted: list[CardInfo]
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
    seen: str | None = None
    """The key of the user's rewording that is being changed, since all rewordings of a card have its passcode."""


@dataclass(slots=True)
class ForgedCard:
    card: CardInfo
    lists: list[str]
    """The saved lists in which it took the old card's place."""
    saved: bool
    """If not, the card has been changed since this edit began, and `card` is what it has become."""


@dataclass(slots=True)
class ListWording:
    """A rewording that came with a saved list, and holds there in place of the user's."""

    list_id: str
    list_name: str
    card: CardInfo


@dataclass(slots=True)
class Wordings:
    printed: CardInfo
    in_lists: list[ListWording]


@dataclass(slots=True)
class PracticeGame:
    id: str
    is_earlier: bool = False
    """Nothing was begun, since this game is under way. A new one must name it as the one that it `replaces`."""
