"""What the page is told before a game: the decks, Hordes, levels and settings to choose from."""

from dataclasses import dataclass, field

from duelhall.server.messages import CardInfo, GameSummary, SettingValue


@dataclass(slots=True)
class DeckSummary:
    id: str
    name: str
    blurb: str
    built_in: bool
    cover: CardInfo | None
    size: int
    assisted: int | None
    """None in a list of decks, since counting them means compiling every card."""
    needs_store: bool
    playable: bool


@dataclass(slots=True)
class DeckEntry:
    card: CardInfo
    copies: int


@dataclass(slots=True)
class DeckProblem:
    message: str
    line: int | None
    nearest: list[str]


@dataclass(slots=True)
class DeckDetail:
    summary: DeckSummary
    main: list[DeckEntry]
    extra: list[DeckEntry]
    side: list[DeckEntry]
    problems: list[DeckProblem]


@dataclass(slots=True)
class AssistedCount:
    """It is complete once all the cards have been read."""

    assisted: int
    read: int
    cards: int


@dataclass(slots=True)
class HordeSummary:
    id: str
    name: str
    blurb: str
    size: int
    faces: list[CardInfo]
    """Up to three of its monsters, for show."""
    built_in: bool
    settings: dict[str, SettingValue]
    """Its own, where they differ from the defaults. A game's settings go on top of them."""


@dataclass(slots=True)
class Difficulty:
    id: str
    name: str
    blurb: str
    horde: str
    settings: dict[str, SettingValue]


@dataclass(slots=True)
class SettingChoice:
    value: SettingValue
    label: str
    meaning: str


@dataclass(slots=True)
class Setting:
    key: str
    label: str
    default: SettingValue
    choices: list[SettingChoice]


@dataclass(slots=True)
class StoreStatus:
    cards: int
    busy: bool
    stage: str
    progress: float | None
    error: str | None


@dataclass(slots=True)
class Home:
    decks: list[DeckSummary]
    hordes: list[HordeSummary]
    difficulties: list[Difficulty]
    default_difficulty: str
    settings: list[Setting]
    unfinished: list[GameSummary]
    """Newest first."""
    store: StoreStatus
    notices: list[str] = field(default_factory=list)
    """Such as the names of damaged saves."""


@dataclass(slots=True)
class Outlook:
    """What to know before starting this game."""

    unbreakable_chance: float
    """That some Shield is too strong for the printed ATK of every monster in the deck."""
    strongest_atk: int
    warnings: list[str]
