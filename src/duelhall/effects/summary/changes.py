"""The few kinds of change that every verb and lasting rule comes down to."""

from dataclasses import dataclass, field, fields
from typing import Literal

from duelhall.cards.card import Card
from duelhall.effects.summary.qualities import BEARINGS, Bearing, Quality
from duelhall.effects.summary.references import described, is_itself, referent
from duelhall.effects.terms import FIELD, Amount, Cards, Place, Position, Selection, Stat, SummonWay, Term, Who


@dataclass(frozen=True, slots=True)
class Change:
    """A flat list of changes keeps, in `actor` and `recurs`, what the groups around each one said of it."""

    actor: Who = field(default="you", kw_only=True)
    """The player who is its "you"."""
    recurs: bool = field(default=False, kw_only=True)
    binding: str = field(default="", kw_only=True)
    """The name by which later changes speak of its cards."""

    @property
    def bearing(self) -> Bearing | None:
        """On the cards or the player that it befalls, whoever that is. None if it depends."""
        return None

    @property
    def hangs_on_targets(self) -> bool:
        terms = (value for each in fields(self) if isinstance(value := getattr(self, each.name), Term))
        return any(isinstance(it, Selection) and referent(it) == "targets" for term in terms for it in term.walk())


# To cards


@dataclass(frozen=True, slots=True)
class CardChange(Change):
    cards: Selection


@dataclass(frozen=True, slots=True)
class Sending(CardChange):
    """They go to a place off the field."""

    to: Place
    destroys: bool = False

    @property
    def bearing(self) -> Bearing:
        phrase = described(self.cards)
        is_fetched = self.to == "hand" and phrase and phrase.places and set(FIELD).isdisjoint(phrase.places)
        return "helps" if is_fetched else "harms"


@dataclass(frozen=True, slots=True)
class Arrival(CardChange):
    """They come to a player's field: as monsters, as if played from the hand, only to lie there, or back again."""

    how: Literal["summoned", "played", "placed", "returned"]
    player: Who = "you"

    @property
    def bearing(self) -> Bearing:
        return "helps"


@dataclass(frozen=True, slots=True)
class ControlChange(CardChange):
    player: Who
    lasts: bool

    @property
    def bearing(self) -> Bearing:
        return "harms"


@dataclass(frozen=True, slots=True)
class Turning(CardChange):
    to: Position | Literal["other", "face-up defense"]

    @property
    def hides_itself(self) -> bool:
        """So that it can be flipped again."""
        return self.to == "set" and is_itself(self.cards)

    @property
    def bearing(self) -> Bearing:
        return "helps" if self.hides_itself else "harms"


@dataclass(frozen=True, slots=True)
class Flipping(CardChange):
    """They are turned face-up."""


@dataclass(frozen=True, slots=True)
class Joining(CardChange):
    """They become a monster's Equip Cards or materials."""

    host: Selection
    as_material: bool = False

    @property
    def bearing(self) -> Bearing | None:
        return "harms" if self.as_material else None


@dataclass(frozen=True, slots=True)
class Stocking(CardChange):
    """They get counters."""

    @property
    def bearing(self) -> Bearing:
        return "helps"


@dataclass(frozen=True, slots=True)
class Picking(CardChange):
    """They stay where they are, and what follows may speak of them."""

    shown: bool = False


@dataclass(frozen=True, slots=True)
class StatChange(CardChange):
    how: Literal["gains", "loses", "becomes", "swaps"]
    stats: tuple[Stat, ...]
    amount: Amount = 0

    @property
    def bearing(self) -> Bearing | None:
        return "helps" if self.how == "gains" else "harms" if self.how == "loses" else None


@dataclass(frozen=True, slots=True)
class CardQuality(CardChange):
    quality: Quality
    against_some: bool = False
    """Only against certain cards."""
    counted: bool = False
    """Only so many times a turn."""

    @property
    def bearing(self) -> Bearing | None:
        return BEARINGS[self.quality]


# To players


@dataclass(frozen=True, slots=True)
class PlayerChange(Change):
    player: Who


@dataclass(frozen=True, slots=True)
class Supply(PlayerChange):
    """Cards are gained by drawing. A phase counts only if it has a draw or a battle in it."""

    how: Literal["gains", "loses"]
    what: Literal["lp", "cards", "phases", "the duel"]
    amount: Amount = 1

    @property
    def sign(self) -> int:
        return 1 if self.how == "gains" else -1

    @property
    def bearing(self) -> Bearing:
        return "helps" if self.how == "gains" else "harms"


@dataclass(frozen=True, slots=True)
class NewMonsters(PlayerChange):
    """Tokens, or the monster that a Trap becomes."""

    monster: Card
    count: Amount = 1

    @property
    def are_tokens(self) -> bool:
        return "token" in self.monster.kinds

    @property
    def bearing(self) -> Bearing:
        return "helps"


@dataclass(frozen=True, slots=True)
class PlayerQuality(PlayerChange):
    quality: Quality

    @property
    def bearing(self) -> Bearing | None:
        return BEARINGS[self.quality]


# The rest


@dataclass(frozen=True, slots=True)
class MaterialSummon(Change):
    way: SummonWay
    monster: Cards
    materials: Cards

    @property
    def needs_an_effect(self) -> bool:
        """The other ways are open to a player in any case."""
        return self.way in ("fusion", "ritual")


@dataclass(frozen=True, slots=True)
class Trade(Change):
    """Two monsters change sides."""

    one: Selection
    other: Selection


@dataclass(frozen=True, slots=True)
class Drain(Change):
    """Cards give up what they were keeping for the purpose."""

    holders: Selection
    what: Literal["counters", "materials"]

    @property
    def bearing(self) -> Bearing:
        return "harms"


Stopped = Literal["attack", "battle phase", "summon", "activation", "effect", "damage", "aim"]
"""With "aim", the attack or the effect goes on, at something else."""


@dataclass(frozen=True, slots=True)
class Stop(Change):
    """Of what the effect answers."""

    what: Stopped

    @property
    def bearing(self) -> Bearing:
        return "harms"


@dataclass(frozen=True, slots=True)
class Decision(Change):
    """Its player must say something that only they can judge: a name, a zone, or all that an assisted card does."""

    by_hand: bool = False
