"""Numbers that a card keeps for its later effects."""

from duelhall.effects.terms import Action, Amount, Quantity


class Remember(Action):
    """This card keeps the number under the name, as it keeps its ties. It also binds the number."""

    name: str
    amount: Amount


class Remembered(Quantity):
    """Or 0."""

    name: str
