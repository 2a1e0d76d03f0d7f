"""A card with what the store needs to know to merge it with another source's."""

from dataclasses import dataclass, field
from typing import Literal

from duelhall.cards.archetypes import Archetypes
from duelhall.cards.card import Card

Source = Literal["YAML Yugi", "YGOPRODeck", "EDOPro"]


@dataclass(frozen=True, slots=True)
class Record:
    card: Card
    source: Source
    aliases: tuple[int, ...] = ()
    """Other passcodes of the same card."""
    kinds_known: bool = True
    """False where the source left out whether the monster is Normal or Effect, and `card` holds our guess."""
    official: bool = True
    """False for anime, Rush and custom cards, which may share a name with a different, real card."""
    other_names: frozenset[str] = frozenset()
    """In other languages, in other sources, and before its release."""
    page: int | None = None
    """Its page on Yugipedia, which stays the same when its name and passcode change."""
    prerelease: int | None = None
    """The number that it had before its release. Simulators reuse these, so it is no proof that two cards are one."""


@dataclass(slots=True)
class Batch:
    """All that was read from one file or reply."""

    records: list[Record] = field(default_factory=list)
    aliases: dict[int, int] = field(default_factory=dict)
    archetypes: dict[int, Archetypes] = field(default_factory=dict)
    """From set codes, by passcode. They add to a stored card, whichever source it came from."""
    unreadable: list[str] = field(default_factory=list)
    """Each record that was left out, and why."""
    missing: int = 0
    """Cards on the other pages, where this was one page of a longer reply."""
