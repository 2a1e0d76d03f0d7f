"""Cards whose text we read, but which we know to play wrongly, so that they are left to their players."""

from functools import cache

from duelhall.cards.card import Card
from duelhall.text.rulings.tables import rows


def demotion_of(card: Card) -> str | None:
    """Why it is not automatic."""
    return by_passcode().get(card.passcode) if card.origin == "printed" else None


@cache
def by_passcode() -> dict[int, str]:
    return {int(row["passcode"]): row["reason"] for row in rows("demotions")}
