"""The dials of SCRY."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal

from duelhall.formats.options import Choice, Description, Value, read_settings

Switch = Literal["on", "off"]


@dataclass(frozen=True, slots=True)
class Settings:
    turns: int = 6
    rush_draw: Switch = "on"
    all_types: Switch = "on"
    orichalcos: Switch = "off"
    opponent: Literal["named", "each"] = "named"
    first_turn_battle: Switch = "on"
    opener: Literal["fixed", "rotating"] = "fixed"
    teams: Switch = "off"
    extra_deck: Switch = "off"

    @classmethod
    def parse(cls, given: Mapping[str, Value]) -> "Settings":
        values: dict[str, Any] = read_settings(DESCRIPTIONS, given)
        return cls(**values)

    def as_dict(self) -> dict[str, Value]:
        return asdict(self)


def _switch(key: str, label: str, on: str, off: str) -> Description:
    return Description(key, label, (Choice("on", "On", on), Choice("off", "Off", off)))


DESCRIPTIONS = (
    Description(
        "turns",
        "Turns",
        tuple(Choice(count, str(count), f"The most LP after turn {count} wins.") for count in (5, 6, 7)),
    ),
    _switch(
        "rush_draw",
        "3 Card Rush",
        "With fewer than three cards, you may draw up to three instead of drawing one.",
        "Everyone always draws one card.",
    ),
    _switch("all_types", "Every Type", "Every monster is of every Type.", "Monsters have only their printed Type."),
    _switch(
        "orichalcos",
        "Seal of Orichalcos",
        "Any card may go in any of your eight zones, and the front row shelters the back.",
        "Monsters go in front, Spells and Traps behind.",
    ),
    Description(
        "opponent",
        "“Your opponent”",
        (
            Choice("named", "One you name", "A card that hits your opponent hits one, whom you name."),
            Choice("each", "All of them", "A card that hits your opponent hits every one at once."),
        ),
    ),
    _switch("first_turn_battle", "First-turn battle", "You may attack on turn 1.", "Turn 1 has no Battle Phase."),
    Description(
        "opener",
        "Who opens",
        (
            Choice("fixed", "Always the same", "The same player acts first in every turn."),
            Choice("rotating", "In rotation", "The next seat opens each new turn."),
        ),
    ),
    _switch(
        "teams",
        "Teams",
        "Four or six players are allied for good with the player opposite, and the highest total wins.",
        "Everyone plays to win alone, but may ally.",
    ),
    _switch("extra_deck", "Extra Deck", "Its monsters may go to any Monster Zone.", "Nobody has an Extra Deck."),
)
