"""What a player with paper cards can say. Plain data: it travels from the page, and is saved, as it is."""

from dataclasses import dataclass, field
from typing import Literal

from duelhall.cards.card import Card
from duelhall.effects.terms import Position
from duelhall.engine.model.questions import Question

PLAYER = 0

Lasting = Literal["this turn", "next turn", "for good"]
MarkName = Literal[
    "Cannot attack", "Cannot be attacked", "Cannot be destroyed by battle", "Cannot be destroyed by effects",
    "Cannot change position", "Effects negated", "Can attack directly", "Can attack twice",
    "Can attack every monster", "Piercing damage",
]  # fmt: skip
"""The hand tools' own names, by which a position keeps them."""


@dataclass(frozen=True, slots=True)
class Add:
    """The report's card comes to the field."""

    position: Position
    zone: int | None = None
    for_horde: bool = False
    type: Literal["add"] = "add"


@dataclass(frozen=True, slots=True)
class Remove:
    fate: Literal["destroy", "grave", "banish", "bounce", "shuffle"]
    type: Literal["remove"] = "remove"


@dataclass(frozen=True, slots=True)
class Turn:
    position: Position
    type: Literal["turn"] = "turn"


@dataclass(frozen=True, slots=True)
class Boost:
    """Negative amounts weaken."""

    atk: int
    defense: int
    lasting: Lasting
    type: Literal["boost"] = "boost"


@dataclass(frozen=True, slots=True)
class Take:
    """A monster changes sides, or comes from the Horde's GY to the player's field."""

    lasting: Lasting
    type: Literal["take"] = "take"


@dataclass(frozen=True, slots=True)
class Mark:
    name: MarkName
    lasting: Lasting
    type: Literal["mark"] = "mark"


@dataclass(frozen=True, slots=True)
class ChangeLP:
    change: int
    type: Literal["life"] = "life"


Stoppable = Literal["attack", "battle phase", "damage", "effect"]


@dataclass(frozen=True, slots=True)
class Stop:
    what: Stoppable
    type: Literal["stop"] = "stop"


@dataclass(frozen=True, slots=True)
class Recount:
    """How many cards the paper Deck really has left."""

    cards: int
    type: Literal["recount"] = "recount"


@dataclass(frozen=True, slots=True)
class Plain:
    """`attack` has the attacker and any target for its pieces. `restore` ends a piece's marks and boosts.
    `name` has the card turned up, or none where it does not matter. `next` goes on, and `end` ends the turn.
    """

    type: Literal["attack", "restore", "name", "next", "end"]


Deed = Add | Remove | Turn | Boost | Take | Mark | ChangeLP | Stop | Recount | Plain


@dataclass(frozen=True, slots=True)
class Report:
    deed: Deed
    pieces: tuple[int, ...] = ()
    card: Card | None = None


@dataclass(slots=True)
class Pause(Question):
    """A question that no list of options could cover: the report is written on it before it is answered."""

    report: Report | None = field(default=None, kw_only=True)
