"""Everything that a game is between two moves. Plain data, cheap to copy."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from random import Random
from typing import TYPE_CHECKING, Any, Literal, get_args

from duelhall.cards.card import Card
from duelhall.effects.terms import FIELD, Place, SummonWay, Term
from duelhall.effects.triggers import Tag

if TYPE_CHECKING:
    from duelhall.engine.model.events import Event
    from duelhall.engine.model.playbook import Playbook

Where = Literal[Place, "aside", "nowhere"]
"""No card counts, targets or affects one that is `aside`. Tokens come from `nowhere`, and go back there."""

Phase = Literal["draw", "standby", "main1", "battle", "main2", "end"]

Bond = tuple[int, int]
"""A piece's id, with its `life` or its `stay` at the time: the bond is broken once that changes."""

WAITING_BATTLE = "battle, when entered"
"""In place of a phase among a seat's skips."""

FIELD_ZONE = 5
EXTRA_MONSTER_ZONES = (5, 6)


@dataclass(slots=True, eq=False)
class Piece:
    """One physical card. Every field is immutable, so that a shallow copy is a whole one."""

    id: int
    card: Card
    book: Playbook
    owner: int
    controller: int
    place: Where = "nowhere"
    zone: int = 0
    face_up: bool = False
    defending: bool = False
    revealed: bool = False
    """In a hand that an effect keeps open to all."""
    role: str = ""
    """What an `aside` card is there for."""
    life: int = 0
    """Changes when it moves. A target is lost then."""
    stay: int = 0
    """Changes when it moves or is turned face-down. Lingering effects and "once per turn" are forgotten then."""
    stamp: int = 0
    """When it last came face-up, which orders continuous effects."""
    hidings: int = 0
    """How often it has gone into a hand or a Deck. Its id in a view changes with this."""
    host: int | None = None
    """The monster that it is equipped to, a material of, or attached to."""
    last_host: int | None = None
    ties: tuple[tuple[str, int, int], ...] = ()
    """The names that it has bound for all its effects, each with a card and that card's stay."""
    notes: tuple[tuple[str, str | int], ...] = ()
    """What it remembers, such as a declared Type. Like `ties`, they outlast its leaving the field, but no more."""
    made_of: tuple[Bond, ...] = ()
    """The Tributes or materials of its Summon, where they went."""
    counters: tuple[str, ...] = ()
    last_counters: tuple[str, ...] = ()
    """Those that it had when it last moved."""
    moved_on: int = -1
    """The turn of its last move, with who caused that and how."""
    moved_by: int = 0
    moved_how: tuple[Tag, ...] = ()
    departures: int = 0
    """How often it has been sent away, as against moved from zone to zone."""
    keeper: int = 0
    """Who controls it when no effect says otherwise."""
    ways: tuple[SummonWay, ...] = ()
    came_from: Where = "nowhere"
    properly_summoned: bool = False
    arrived: int = -1
    """The turn on which it was Summoned or Set; likewise `turned` for its own position change."""
    turned: int = -1
    attacked: tuple[int | None, ...] = ()
    """Its targets this turn; None for a direct attack."""

    @property
    def on_field(self) -> bool:
        return self.place in FIELD

    @property
    def is_among_others(self) -> bool:
        """In a pile where no other player could follow it."""
        return self.place == "deck" or (self.place in ("hand", "extra") and not self.face_up)

    @property
    def bond(self) -> Bond:
        return self.id, self.life

    def note(self, key: str, value: str | int = 1) -> None:
        self.notes = (*self.notes, (key, value))

    def noted(self, key: str) -> list[str | int]:
        return [value for each, value in self.notes if each == key]

    def copy(self) -> Piece:
        return Piece(*_piece_fields(self))

    def but(self, **changes: Any) -> Piece:
        """The card as it would be, to be judged by."""
        twin = self.copy()
        for name, value in changes.items():
            setattr(twin, name, value)
        return twin

    def __repr__(self) -> str:
        return f"<{self.controller} {self.place} {self.card.name}>"


_piece_fields = attrgetter(*(each.name for each in fields(Piece)))


@dataclass(slots=True)
class Seat:
    name: str
    lp: int = 8000
    piles: dict[Where, list[Piece]] = field(default_factory=lambda: {place: [] for place in get_args(Where)})
    """The top of the Deck is last. Cards on the field are in zone order."""
    by_hand: bool = False
    """Whether someone sits here who can carry out assisted cards."""
    normal_summons: int = 0
    pendulum_summoned: bool = False
    decked_out: bool = False
    skips: tuple[tuple[str, int], ...] = ()
    """Phases to be skipped, each with the first turn in which that may happen. Then it is a rule in force."""


@dataclass(frozen=True, slots=True)
class Expiry:
    """The end of the `count`th such time, from `first_turn` on, in a turn of one of `seats`."""

    time: str
    seats: tuple[int, ...]
    first_turn: int
    count: int = 1


@dataclass(frozen=True, slots=True)
class Lingering:
    """What a resolved effect left behind: a `Static`, a `Later`, or a `TakeControl` that will run out."""

    term: Term
    source: Bond
    seat: int
    opponent: int | None
    stamp: int
    bound: tuple[Bond, ...] | None
    """None where the term finds its own cards, or concerns a player."""
    amount: int
    expiry: Expiry | None
    targets: tuple[Bond, ...] = ()
    """Those of the effect that left it, for words such as "other monsters"."""
    declared: tuple[str, ...] = ()
    waited: int = 0
    """How many of the events that a `Later` counts have gone by."""
    closure: tuple[tuple[tuple[Bond, ...], int], ...] = ()
    """The cards and the amount of each name in the term. In their order, since a save outlives their spelling."""
    overwritten: tuple[str, ...] = ()
    """Those of its stats that a later effect has set."""


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[int, ...]
    """Empty for a draw."""
    reason: str


@dataclass(slots=True)
class State:
    seed: str
    seats: list[Seat]
    pieces: list[Piece] = field(default_factory=list)
    turn: int = 1
    acting: int = 0
    phase: Phase = "draw"
    phase_begun: bool = False
    battle_phase_over: bool = False
    lingering: list[Lingering] = field(default_factory=list)
    history: list[Event] = field(default_factory=list)
    """This turn's events."""
    used_this_turn: dict[str, int] = field(default_factory=dict)
    used: dict[str, int] = field(default_factory=dict)
    streams: dict[str, int] = field(default_factory=dict)
    clock: int = 0
    every_summon_waits: bool = False
    """For a negation, even if no Deck holds one: so that among people the wait tells nothing of their Decks."""
    outcome: Outcome | None = None
    memory: Any = None
    """The format's own plain dataclass."""

    def tick(self) -> int:
        self.clock += 1
        return self.clock

    def random(self, stream: str) -> Random:
        """The next generator of a named stream. Streams do not disturb each other, and their state is one count."""
        self.streams[stream] = count = self.streams.get(stream, 0) + 1
        return Random(f"{self.seed}/{stream}/{count}")

    def copy(self) -> State:
        return self._with([piece.copy() for piece in self.pieces])

    def snapshot(self, earlier: State | None) -> State:
        """A copy that is only to be read, or copied. So it can share the cards that have lain still since `earlier`."""
        if earlier is None:
            return self.copy()
        pieces = [
            old
            if old.life == new.life
            and new.place in ("deck", "grave", "extra", "banished")
            and old.book is new.book
            and old.ties is new.ties
            and old.notes is new.notes
            else new.copy()
            for old, new in zip(earlier.pieces, self.pieces, strict=False)
        ]
        return self._with(pieces + [piece.copy() for piece in self.pieces[len(pieces) :]])

    def _with(self, pieces: list[Piece]) -> State:
        seats = [
            replace(seat, piles={place: [pieces[each.id] for each in pile] for place, pile in seat.piles.items()})
            for seat in self.seats
        ]
        return replace(
            self,
            pieces=pieces,
            seats=seats,
            lingering=list(self.lingering),
            history=list(self.history),
            used_this_turn=dict(self.used_this_turn),
            used=dict(self.used),
            streams=dict(self.streams),
            memory=deepcopy(self.memory),
        )
