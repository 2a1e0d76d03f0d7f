"""Names that some texts still quote, though no card bears them any longer."""

from functools import cache
from typing import Any

from duelhall.cards.card import Card
from duelhall.effects.script import Effect
from duelhall.effects.terms import Term
from duelhall.text.rulings.tables import rows


def with_todays_names(card: Card, effects: list[Effect]) -> list[Effect]:
    if not any(f'"{name}"' in card.text for name in _todays()):
        return effects
    return list(map(_renamed, effects))


@cache
def _todays() -> dict[str, str]:
    return {row["printed"]: row["today"] for row in rows("renamed")}


def _renamed(value: Any) -> Any:
    if isinstance(value, Term):
        return type(value)(**{field: _renamed(part) for field, part in vars(value).items()})
    if isinstance(value, tuple):
        return tuple(map(_renamed, value))
    return _todays().get(value, value) if isinstance(value, str) else value
