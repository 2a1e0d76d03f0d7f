"""The cards that the companion makes up, since it cannot see the real ones."""

from dataclasses import replace

from duelhall.cards.card import Attribute, Card, Kind
from duelhall.effects.script import Script
from duelhall.text import compile_card

UNNAMED = Card(0, "Unnamed card", frozenset())
YOUR_CARD = Card(0, "Your card", frozenset())
"""Whatever the player's cards do is done in its name."""


def script_of(card: Card) -> Script:
    """A card with no text has no effects, whatever the compiler knows of its passcode or its frame."""
    return compile_card(card) if card.text or card.pendulum_text else Script(card)


def as_players(card: Card) -> Card:
    """The player carries out their own monsters' effects on paper, so the engine must not."""
    return replace(card, text="", pendulum_text="")


def typed_monster(
    atk: int, defense: int, level: int = 0, attribute: Attribute | None = None, flip: bool = False
) -> Card:
    kinds: frozenset[Kind] = frozenset({"monster", "flip", "effect"} if flip else {"monster", "normal"})
    return Card(0, f"{attribute or 'Monster'} {atk}/{defense}", kinds, "", attribute, None, level, atk, defense)


def typed_spell() -> Card:
    """Its text is none that the compiler reads, so it is assisted, and the turn pauses on it."""
    return Card(0, "A Spell or Trap", frozenset({"spell", "normal"}), "Do what the paper card says.")
