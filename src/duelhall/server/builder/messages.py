"""The builder's messages. A list travels whole with each request, so the server keeps nothing between them."""

from dataclasses import dataclass, field

from duelhall.builder.advice import Advice
from duelhall.builder.checking import PoorFit
from duelhall.builder.generating import Dials
from duelhall.builder.measures import Charts, ExpectedSizes
from duelhall.builder.merging import Change
from duelhall.builder.searching import PAGE, CardFilter
from duelhall.builder.sheet import ListUse, Sheet, SheetLine
from duelhall.server.hall_messages import Setting
from duelhall.server.messages import CardInfo, SettingValue


@dataclass(slots=True)
class ShelfItem:
    id: str
    use: ListUse
    name: str
    blurb: str
    size: int
    built_in: bool
    cover: CardInfo | None
    fault: str | None
    """Why it cannot be opened, if it cannot."""


@dataclass(slots=True)
class BuilderOverview:
    items: list[ShelfItem]
    deleted: list[ShelfItem]
    settings: list[Setting]
    monster_types: list[str]
    dials: Dials
    """Where they stand at first."""
    known_cards: int


@dataclass(slots=True)
class OpenedSheet:
    sheet: Sheet
    cards: list[CardInfo]
    """Of each line whose card is known, without its text or how it is understood."""
    notes: list[str]
    has_settings: bool
    """Whether it was read from a Horde's file or link, and not from a plain list."""


@dataclass(slots=True)
class EditedSheet:
    sheet: Sheet
    replacing: str | None
    base: Sheet | None = None
    """The list as it was when this edit began."""


@dataclass(slots=True)
class OtherEdit:
    """The saved list, where it has been changed since an edit began."""

    changes: list[Change]
    saved: OpenedSheet
    both: Sheet


@dataclass(slots=True)
class RefreshedSheet:
    opened: OpenedSheet
    """The edited list, with the user's own cards as they now are."""
    other: OtherEdit | None


@dataclass(slots=True)
class SavedSheet:
    id: str
    name: str
    """A new list is never saved under another's."""
    other: OtherEdit | None
    """If there is one, nothing was saved."""


@dataclass(slots=True)
class CardSearch:
    filter: CardFilter
    collection: str | None
    settings: dict[str, SettingValue]
    """Good fits depend on them."""
    start: int
    most: int = PAGE


@dataclass(slots=True)
class FoundCard:
    card: CardInfo
    poor_fit: str
    """Why, for a Horde; empty if it fits."""
    owned: int | None


@dataclass(slots=True)
class FoundCards:
    cards: list[FoundCard]
    next: int | None
    still_wanted: int
    """Above 0 if the search stopped short of a page, so as to answer soon."""


@dataclass(slots=True)
class GenerateHorde:
    dials: Dials
    collection: str | None
    settings: dict[str, SettingValue]
    lines: list[SheetLine] = field(default_factory=list)
    """The Horde so far, whose custom cards stay."""


@dataclass(slots=True)
class ReviewSheet:
    sheet: Sheet
    against: str | None
    """For a deck, a Horde's id; for a Horde, a deck's."""


@dataclass(slots=True)
class SheetReview:
    fault: str | None
    """Why it cannot be played."""
    warnings: list[str]
    charts: Charts
    expected: ExpectedSizes | None
    poor_fits: list[PoorFit]
    advice: list[Advice]
    costly: list[str]
    """A Horde's cards with a cost that could be waived."""


@dataclass(slots=True)
class SharedSheet:
    file_name: str
    file: str
    link: str
    """To paste into any Duelhall."""
    fragment: str
    """To follow this page's address."""
    notes: list[str]
    """What the link, or another program, will be without."""
