"""What History and the page say to each other. A replay file holds a `Replay`, so a new field needs a default."""

from dataclasses import dataclass
from typing import Literal

from duelhall.server.changes import Frame
from duelhall.server.messages import CardInfo, LogLine, Result

GameKind = Literal["solitaire", "team", "scry"]


@dataclass(slots=True)
class FinishedGame:
    kind: GameKind
    finished_at: float
    players: list[str]
    viewer: int | None
    """The seat whose view was kept, or None for the public view."""
    deck: str
    """The viewer's."""
    horde: str
    difficulty: str
    """Its name, if the Horde and the settings were exactly a difficulty's."""
    result: Result
    place: int | None
    """The viewer's rank in SCRY."""
    cover: CardInfo | None
    """The strongest monster that the viewer had on the field."""


@dataclass(slots=True)
class HistoryEntry:
    id: str
    game: FinishedGame
    imported: bool
    """It came from a file, and counts towards no wins or losses."""
    has_challenge: bool


@dataclass(slots=True)
class WinsAndLosses:
    name: str
    wins: int = 0
    losses: int = 0


@dataclass(slots=True)
class History:
    entries: list[HistoryEntry]
    """Newest first."""
    by_deck: list[WinsAndLosses]
    by_horde: list[WinsAndLosses]
    notices: list[str]
    filing: int
    """How many more have ended, and are listed once their replays have been made."""


@dataclass(slots=True)
class Replay:
    game: FinishedGame
    cards: list[CardInfo]
    log: list[LogLine]
    """What was said before the first frame."""
    frames: list[Frame]


@dataclass(slots=True)
class ChallengeLink:
    text: str
    fragment: str


@dataclass(slots=True)
class ChallengeOffer:
    link: str
    """Either form, or a message with one in it."""
    deck: str = ""


@dataclass(slots=True)
class ChallengeTerms:
    """What a friend is told before they play. It holds nothing of the order."""

    horde: str
    size: int
    shields: int
    faces: list[CardInfo]
    settings: list[str]
    """In words, where they differ from the defaults."""
