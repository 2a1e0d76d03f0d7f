"""Cards that are judged by the company that they keep."""

from duelhall.effects.terms import Cards, Trait


class HasNamesake(Trait):
    """Another of these cards has its name."""

    among: Cards


class OfTheOnlyType(Trait):
    """These cards all have one original Type, and it is this card's."""

    of: Cards
