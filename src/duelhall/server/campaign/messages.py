"""What the campaign and its pages say to each other."""

import datetime
from dataclasses import dataclass
from typing import Literal

from duelhall.campaign.run import FightKind, OfferKind, StopKind
from duelhall.cards.card import Attribute
from duelhall.server.hall_messages import DeckEntry
from duelhall.server.messages import CardInfo

Ended = Literal["won", "lost", "given up"] | None


@dataclass(slots=True)
class StartingDeck:
    name: str
    blurb: str
    cover: CardInfo
    keepsake: CardInfo
    cards: list[CardInfo]
    opens_after: int
    is_open: bool


@dataclass(slots=True)
class CardSource:
    key: str
    name: str


@dataclass(slots=True)
class RunSummary:
    id: str
    starter: str
    rank: int
    daily: datetime.date | None
    fights_won: int
    lp: int
    score: int
    ended: Ended


@dataclass(slots=True)
class CampaignHome:
    starters: list[StartingDeck]
    burdens: list[str]
    """What each rank adds, from the first."""
    open_rank: int
    sources: list[CardSource]
    today: datetime.date
    daily_starter: str
    runs: list[RunSummary]
    """Last played first."""
    notices: list[str]


@dataclass(slots=True)
class NewRun:
    starter: str
    rank: int
    source: str


@dataclass(slots=True)
class RunFoe:
    name: str
    band: str
    blurb: str
    attribute: Attribute
    shields: int
    fury: int
    rule: CardInfo | None
    gist: str
    prize: CardInfo | None


@dataclass(slots=True)
class RunPlace:
    kind: Literal[FightKind, StopKind]
    leads_to: list[int]
    foe: RunFoe | None


@dataclass(slots=True)
class RunOption:
    card: CardInfo | None
    keepsake: CardInfo | None
    lp: int
    """What would really be gained or paid."""
    deed: Literal["remove", "copy"] | None
    was_a_shield: bool
    hindrance: str | None


@dataclass(slots=True)
class RunOffer:
    kind: OfferKind
    options: list[RunOption]


@dataclass(slots=True)
class RunFight:
    foe: str
    game: str
    won: bool | None
    turns: int
    lp_lost: int


@dataclass(slots=True)
class RunView:
    summary: RunSummary
    at: str
    """Sent back with a move, so that one from a page that is behind is refused."""
    burdens: list[str]
    source: str
    most_lp: int
    deck: list[CardInfo]
    keepsakes: list[CardInfo]
    acts: list[list[list[RunPlace]]]
    """Each is rows of places."""
    path: list[int]
    open_lanes: list[int]
    offer: RunOffer | None
    game: str | None
    """The fight under way."""
    fights: list[RunFight]
    points: dict[str, int]
    share: str
    opened: list[str]
    """What a win at this rank opens."""


@dataclass(slots=True)
class RunMove:
    at: str
    verb: Literal["go", "take", "leave", "give up"]
    index: int = 0
    """A lane, or an option."""
    card: int | None = None


@dataclass(slots=True)
class Scouting:
    """A fight, seen beforehand. It holds nothing of the order, or of which cards are Shields."""

    rules: list[tuple[str, str]]
    horde: list[DeckEntry]
    """Strongest first."""
    usual_atk: int
    toughest_shield: int
    fallen: list[CardInfo]
