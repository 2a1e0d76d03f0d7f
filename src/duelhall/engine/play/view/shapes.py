"""The allow-list: a view holds these fields and nothing else."""

from dataclasses import dataclass
from typing import Literal

from duelhall.cards.card import Attribute

CardKey = str
"""Names a printed card within one game. Its facts travel once, apart from the views."""

PieceId = str
"""Follows a card round the table, and changes whenever it goes into a hand or a Deck, or leaves another's hand."""


@dataclass(slots=True)
class StatLine:
    """One row of the sum behind a changed ATK or DEF. The first row is the printed card."""

    card: CardKey | None
    why: str
    atk: int
    defense: int


@dataclass(slots=True)
class MonsterView:
    """A monster on the field, as it is now."""

    atk: int
    defense: int | None
    size: int
    attribute: Attribute | None
    monster_type: str | None
    sum: list[StatLine]
    """Empty while the stats are the printed ones."""


@dataclass(slots=True)
class PieceView:
    id: PieceId
    card: CardKey | None
    """None where this seat may not know."""
    face_up: bool
    position: Literal["attack", "defense"] | None = None
    zone: int | None = None
    """Monsters: 0 to 4, then the Extra Monster Zones 5 and 6. Spells and Traps: 0 to 4, then the Field Zone, 5."""
    monster: MonsterView | None = None
    materials: tuple["PieceView", ...] = ()
    attached: tuple["PieceView", ...] = ()
    """Cards that the format has made part of this one, as a Siege does."""
    counters: dict[str, int] | None = None
    equipped_to: PieceId | None = None
    marks: tuple[str, ...] = ()
    """What holds for it now, in plain words: "Cannot attack"."""


@dataclass(slots=True)
class SeatView:
    name: str
    lp: int | None
    deck: int
    hand_size: int
    extra_size: int
    hand: list[PieceView]
    """Only the cards that the viewer may see; likewise `extra`."""
    extra: list[PieceView]
    monsters: list[PieceView]
    spells: list[PieceView]
    grave: list[PieceView]
    """Oldest first."""
    banished: list[PieceView]


@dataclass(slots=True)
class LinkView:
    seat: int
    piece: PieceId
    card: CardKey
    text: str
    targets: list[PieceId]
    negated: bool


@dataclass(slots=True)
class AttackView:
    attacker: PieceId
    target: PieceId | None
    """None for a direct attack, unless the format gives it a card to strike, such as a Shield."""
    defender: int


@dataclass(slots=True)
class View:
    viewer: int | None
    turn: int
    acting: int
    phase: Literal["draw", "standby", "main1", "battle", "main2", "end"]
    in_damage_step: bool
    seats: list[SeatView]
    chain: list[LinkView]
    attack: AttackView | None
