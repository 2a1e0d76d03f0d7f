"""The ways in which an effect names cards."""

from dataclasses import field
from typing import Literal

from duelhall.effects.terms import Amount, Cards, GroupRule, Selection, Stat, Who


class This(Selection):
    """The card with the effect. An action finds nothing here if it has moved since the effect was activated."""


class All(Selection):
    cards: Cards
    currently: bool = False
    """ "You currently control": a lasting effect on these does not take in later arrivals."""


class Choose(Selection):
    """Cards picked on the spot, or as targets when it stands in a `Plan`. Only those that the verb can take count."""

    cards: Cards
    count: Amount = 1
    most: Amount | None = None
    """For "up to 3": a count of 1 and a most of 3. For "any number", `ANY_NUMBER`."""
    chooser: Who = "you"
    random: bool = False
    rules: tuple[GroupRule, ...] = ()
    fullest: bool = field(default=False, kw_only=True)
    """ "As many as possible": the player must go on while the rules allow one more."""


ANY_NUMBER = 99


class Extreme(Selection):
    """The card with the highest or lowest stat. A tie is the player's choice, unless `every` takes them all."""

    cards: Cards
    stat: Stat
    highest: bool
    every: bool = False
    original: bool = False


class Top(Selection):
    count: Amount = 1
    whose: Who = "you"
    either: bool = field(default=False, kw_only=True)
    """Of just one of those players' Decks, which the effect's player picks."""


class Targets(Selection):
    """What the plan's `index`th `Choose` targeted, or all its targets, if they have stayed where they were."""

    index: int | None = None
    must_still_fit: bool = False
    """True for "that target" and "those targets"; false for "it" and "them"."""
    every: bool = False
    """ "Both", "all 5": if one is gone, the others do not count."""


class Each(Selection):
    """In the amount of a change to stats, the card being changed: "loses 100 ATK x its own Level"."""


class Excavated(Selection):
    """The cards that this effect revealed from the top of a Deck, and that are still there: "the rest"."""

    last: bool = False
    """Only the last of them."""


class MaterialsOf(Selection):
    of: Selection


class EventCard(Selection):
    """The cards that matched the trigger's `card`, or with `other` its `other`, if they have not moved since."""

    other: bool = False


class Battler(Selection):
    """A monster in the current attack. "yours" and "opponent's" go by the effect's player."""

    role: Literal["attacker", "target", "yours", "opponent's"]


class Foe(Selection):
    """The monster that this one is battling."""

    of: Selection


class Equipped(Selection):
    """The monster that this card is equipped to, or was when it left the field."""


class EquipCards(Selection):
    """The cards equipped to a monster."""

    of: Selection


class Several(Selection):
    """Selections that one verb takes at once: "2 of your monsters and 1 of your opponent's"."""

    parts: tuple[Selection, ...]
    every: bool = False
    """ "Both": unless each part can be taken, none is."""
