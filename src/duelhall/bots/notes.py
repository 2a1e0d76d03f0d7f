"""All that a bot remembers from one question to the next, as plain data that a saved game can keep."""

from dataclasses import dataclass, field

Move = tuple[str, str, str | int]
"""A verb, a card's name and an option's value: the same from one question to the next, and in an imagined game."""


@dataclass(slots=True)
class Notes:
    turn: int = 0
    made: list[Move] = field(default_factory=list)
    """In that turn."""
    asked_to_ally: list[int] = field(default_factory=list)
    next_offer: int = 2
    """The first turn in which it may offer an alliance."""

    # For the bot that looks ahead
    questions: int = 0
    time: tuple[int, str] | None = None
    """The turn and phase for which the next two hold."""
    barred: frozenset[Move] = frozenset()
    refuted: frozenset[Move] = frozenset()
