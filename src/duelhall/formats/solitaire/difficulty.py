"""The named levels: each is a built-in Horde and some settings. docs/reference/figures.md has their win rates."""

from dataclasses import dataclass

from duelhall.formats.solitaire.settings import Settings


@dataclass(frozen=True, slots=True)
class Difficulty:
    id: str
    name: str
    blurb: str
    horde: str
    """The id of a built-in Horde."""
    settings: Settings


DEFAULT = Difficulty("classic", "Classic", "Swarm or Siege", "wild", Settings())

DIFFICULTIES = (
    Difficulty("gentle", "Gentle", "It never Swarms", "rabble", Settings.parse({"procedure": "siege-only"})),
    DEFAULT,
    Difficulty("fierce", "Fierce", "Shields hit back", "night", Settings.parse({"shield_damage": "on"})),
    Difficulty(
        "insanity", "Pure Insanity", "Both, every turn", "frenzy", Settings.parse({"procedure": "siege-then-swarm"})
    ),
)
"""Easiest first."""
