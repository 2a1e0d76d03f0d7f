"""Names for what an action touched, by which the rest of an effect speaks of it.

An action with a `binding` gives that name to the cards that it worked on, and to the amount that it came to. The name
means nothing until the action is done, and a later action may bind it again. Targets are named by their place in the
`Plan`. Whatever outlasts the effect closes over the names that it uses.
"""

from duelhall.effects.terms import Quantity, Selection, Term, per_term


class Bound(Selection):
    """The cards of this name, wherever they are now."""

    name: str
    tied: bool = False
    """The name is the card's, from a `Tie` in any of its effects, and lasts while both cards stay."""


class BoundAmount(Quantity):
    """The damage dealt, the LP paid, the counters removed, the die's result, the Level declared."""

    name: str


class CountFor(Quantity):
    """How many of the cards belong to the player being dealt with: "as many as they discarded"."""

    cards: Selection
    controlled: bool = False
    """It goes by who controlled them, and not by who owns them."""


GIVEN = Bound("given")
"""What a term is handed by the rules: the cards in danger, the monster defeated, those picked for a hand tool."""


def name_of(term: Term) -> str | None:
    """The name within its effect that this very term speaks of."""
    return term.name if isinstance(term, BoundAmount) or (isinstance(term, Bound) and not term.tied) else None


@per_term
def names_in(term: Term) -> tuple[str, ...]:
    """Those that it speaks of, in reading order."""
    return tuple(dict.fromkeys(filter(None, map(name_of, term.walk()))))


@per_term
def bound_in(term: Term) -> frozenset[str]:
    """The names that its actions bind."""
    return frozenset(filter(None, (getattr(part, "binding", "") for part in term.walk())))
