"""The adjectives of a noun phrase."""

from typing import Literal

from duelhall.cards.card import Attribute, Kind
from duelhall.effects.terms import (
    Amount,
    Cards,
    Comparison,
    Condition,
    Feature,
    Place,
    Selection,
    Stat,
    SummonWay,
    Trait,
    Who,
)
from duelhall.effects.triggers import On


class OfKind(Trait):
    """Of any of these kinds: ("spell", "trap") is "Spell/Trap". A "Normal Monster" takes two of these traits."""

    kinds: tuple[Kind, ...]


class MonsterCard(Trait):
    """Printed as a monster, even if it is now a Spell, as in a Pendulum Zone."""


class OfType(Trait):
    monster_types: tuple[str, ...]


class OfAttribute(Trait):
    attributes: tuple[Attribute, ...]


class Named(Trait):
    name: str


class InArchetype(Trait):
    """A '"Harpie" monster': see `Card.is_of`."""

    name: str


class Mentions(Trait):
    """Its text has this name in quotes, or these words anywhere."""

    name: str
    quoted: bool = True


class MentionsOneOf(Trait):
    """Its text names in quotes a card of this archetype."""

    archetype: str


class WithUnknown(Trait):
    """The stat is printed as "?"."""

    stat: Stat


class WithStat(Trait):
    """A card that lacks the stat, as an Xyz Monster lacks a Level, never has this trait."""

    stat: Stat
    comparison: Comparison
    amount: Amount
    original: bool = False


class Showing(Trait):
    """Face-up or face-down on the field or banished, or in a battle position ("defense" is either way up)."""

    side: Literal["face-up", "face-down", "attack", "defense"]


class InZone(Trait):
    zone: Literal["main monster", "extra monster", "spell & trap", "field", "pendulum"]


class SummonedBy(Trait):
    """How it came to the field, in any of these ways."""

    ways: tuple[SummonWay, ...]
    origins: tuple[Place, ...] = ()


class Holding(Trait):
    """It has a counter of this name, such as "Spell", or with `None` an Xyz material."""

    counter: str | None
    count: int = 1
    """At least so many."""


class OwnedBy(Trait):
    whose: Who


class Among(Trait):
    """It is one of these cards. "Other" and "except this card" are `Non(Among(This()))`."""

    cards: Selection


class Sharing(Trait):
    """It has the same name, Type, Attribute or the like as one of these cards."""

    feature: Feature
    cards: Selection
    last_known: bool = False
    """As those cards were on the field."""
    original: bool = False


class SharingJustOne(Trait):
    """With one of these cards, it has exactly one of the features in common."""

    features: tuple[Feature, ...]
    cards: Selection


class Mentioning(Trait):
    """Its text has the name of one of these cards in quotes."""

    cards: Selection


class MentionedOn(Trait):
    """The text of one of these cards has its name in quotes."""

    cards: Selection
    as_material: bool = False


class Numbered(Trait):
    """Its name is that of a "Number" within these."""

    least: int
    most: int


class MadeFrom(Trait):
    """Its first line names this material."""

    name: str


class HasNamesake(Trait):
    """Another of these cards has its name."""

    among: Cards


class OfTheOnlyType(Trait):
    """These cards all have one original Type, and it is this card's."""

    of: Cards


class LastMoved(Trait):
    """The move that brought it to where it is fits the pattern."""

    on: On
    this_turn: bool = False


class FollowedItsMonster(Trait):
    """It was equipped to a monster whose last move fits the pattern."""

    on: On


class Fitting(Trait):
    """It fits a whole noun phrase, so that `Either` can join "a monster you control" and "a card in your GY"."""

    cards: Cards


class Originally(Trait):
    """As it is printed, it has the trait."""

    trait: Trait


class OnlyIf(Trait):
    """True of any card while the condition holds, so that `Either` can offer more cards then.

    In the condition, `Each()` is that card, unless it means another already.
    """

    condition: Condition


class Non(Trait):
    trait: Trait


class Either(Trait):
    traits: tuple[Trait, ...]
