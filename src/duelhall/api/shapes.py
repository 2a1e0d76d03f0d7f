"""The API's plain, immutable data. A release may add a field, and may not take one away."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    """A card as one seat sees it now. Of a hidden one, only where and how it lies."""

    id: str
    """Follows the card round the table, and changes when it goes into a hand or a Deck, or leaves another's hand."""
    seat: int
    """Who controls it."""
    place: str
    face_up: bool
    position: str | None = None
    """"attack" or "defense", for a monster on the field."""
    name: str | None = None
    text: str = field(default="", repr=False)
    kinds: frozenset[str] = frozenset()
    attribute: str | None = None
    monster_type: str | None = None
    level: int | None = None
    """Or its Rank, or Link Rating."""
    atk: int | None = None
    defense: int | None = None
    automatic: bool = True
    """False if some of its text was not understood, and so goes unused."""
    counters: tuple[str, ...] = ()
    materials: tuple["Card", ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Move:
    """One answer to the open question. Its text names it: no two legal moves have the same."""

    text: str
    verb: str = field(compare=False)
    """The first word of its text."""
    card: Card | None = field(default=None, compare=False)
    seat: int | None = field(default=None, compare=False)
    """The player whom it chooses or concerns, if any."""
    effect: str = field(default="", compare=False)
    """The printed words that it would use, or the way of a Special Summon."""

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"


@dataclass(frozen=True, slots=True, kw_only=True)
class Side:
    """One seat's side of the table."""

    name: str
    lp: int | None
    """None for the Horde."""
    deck_size: int
    hand_size: int
    extra_size: int
    hand: tuple[Card, ...]
    """Only the cards that the viewer may see; likewise `extra`."""
    extra: tuple[Card, ...]
    monsters: tuple[Card, ...]
    spells: tuple[Card, ...]
    grave: tuple[Card, ...]
    banished: tuple[Card, ...]
    shields: tuple[Card, ...]
    """Those that the Horde has left."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Link:
    """An effect on the chain."""

    seat: int
    name: str
    effect: str
    targets: tuple[str, ...]
    """The ids of cards."""


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """All that one seat may know. It keeps no tie to its game."""

    seat: int
    turn: int
    acting: int
    """Whose turn it is, or in SCRY whose action."""
    phase: str
    sides: tuple[Side, ...]
    opponents: tuple[int, ...]
    chain: tuple[Link, ...]
    attacker: Card | None
    attacked: Card | None
    """None in a direct attack."""
    question: str
    """What this seat is asked, in a word or two. Like the rest below, it is empty while another seat is asked."""
    about: Card | None
    legal_moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    winners: tuple[int, ...]
    """Their seats. Empty for a draw."""
    reason: str
