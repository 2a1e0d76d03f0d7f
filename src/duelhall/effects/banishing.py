"""Cards that are banished, and come back."""

from duelhall.effects.actions import CardAction
from duelhall.effects.terms import Position, Selection, Trait


class BanishedByThis(Selection):
    """The cards that this card's effects have banished, and that are still banished."""


class ReturnToField(CardAction):
    """A banished card comes back to the hand, or to the field as it stood. That is no Summon."""

    position: Position | None = None
    """If not as it stood."""


class BanishedBy(Trait):
    """The effect or the cost that banished it was that of one of these cards."""

    cards: Selection
