"""What the lab and the page say to each other."""

from dataclasses import dataclass, field
from typing import Literal

from duelhall.builder.generating import Dials
from duelhall.builder.sheet import SheetLine
from duelhall.lab.ratings import Ratings as Ratings
from duelhall.lab.solitaire import End
from duelhall.lab.study import Findings
from duelhall.server.background.job import JobState
from duelhall.server.messages import CardInfo, SettingValue

GamesShown = Literal["all", "win", "loss", "other", "differing"]


@dataclass(slots=True)
class StudyVariant:
    decks: list[str]
    """Several are a team."""
    horde: str
    settings: dict[str, SettingValue]
    """They lie over the Horde's own."""
    bot: str


@dataclass(slots=True)
class StudyOrder:
    variants: list[StudyVariant]
    games: int
    seed: str


@dataclass(slots=True)
class StudyStatus:
    id: str
    order: StudyOrder
    state: JobState
    problem: str
    played: int
    findings: list[Findings]
    """So far. Empty before the first game."""


@dataclass(slots=True)
class StudyBrief:
    id: str
    labels: list[str]
    state: JobState
    played: int


@dataclass(slots=True)
class LabHome:
    bots: list[str]
    most_variants: int
    most_players: int
    studies: list[StudyBrief]
    """Newest first."""


@dataclass(slots=True)
class StudyCards:
    cards: list[CardInfo]
    """Without their text."""


@dataclass(slots=True)
class SimulatedGame:
    number: int
    end: End
    turns: int
    reason: str


@dataclass(slots=True)
class SimulatedGames:
    games: list[SimulatedGame]
    total: int


@dataclass(slots=True)
class TuningOrder:
    decks: list[str]
    win_rate: float
    """In percent."""
    dials: Dials
    collection: str | None
    settings: dict[str, SettingValue]
    lines: list[SheetLine] = field(default_factory=list)
    """The Horde so far, whose custom cards stay."""


@dataclass(slots=True)
class TunedHorde:
    reached: bool
    verdict: str
    file: str
    strength: int
    notes: list[str]


@dataclass(slots=True)
class TuningProgress:
    stage: str
    done: float
    horde: TunedHorde | None = None


@dataclass(slots=True)
class TuningStatus:
    id: str
    state: JobState
    problem: str
    progress: TuningProgress
