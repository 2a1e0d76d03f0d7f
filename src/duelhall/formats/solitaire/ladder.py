"""The steps of the matched level: built-in Hordes and settings, in the order in which real decks find them hard."""

from dataclasses import dataclass

from duelhall.formats.options import Value
from duelhall.formats.solitaire.settings import Settings

MATCHED = "matched"


@dataclass(frozen=True, slots=True)
class Step:
    horde: str
    """The id of a built-in Horde. Its own settings do not apply."""
    settings: Settings


def _step(horde: str, shields: int, **settings: Value) -> Step:
    return Step(horde, Settings.parse({"shields": shields, **settings}))


_TAME: dict[str, Value] = {"procedure": "siege-only", "siege_boost": "off", "storm": "off"}

LADDER = (
    _step("rabble", 0, **_TAME),
    _step("rabble", 2, **_TAME),
    _step("rabble", 4, **_TAME),
    _step("wild", 1, **_TAME),
    _step("wild", 3, **_TAME),
    _step("wild", 5, **_TAME),
    _step("rabble", 2),
    _step("night", 5, **_TAME),
    _step("wild", 2, siege_boost="off", storm="off"),
    _step("rabble", 5),
    _step("rabble", 3, procedure="siege-only"),
    _step("wild", 5, siege_boost="off", storm="off"),
    _step("rabble", 5, procedure="siege-only"),
    _step("wild", 3, siege_boost="off"),
    _step("wild", 5, siege_boost="off"),
    _step("coven", 5, siege_boost="off"),
    _step("bulwark", 3),
    _step("frenzy", 3),
    _step("coven", 2),
    _step("ambush", 5),
    _step("wild", 3, storm="off"),
    _step("wildfire", 5),
    _step("barrow", 5, xyz_materials="grave", xyz_when="siege"),
    _step("wild", 5),
    _step("night", 2),
    _step("frenzy", 3, procedure="swarm-then-siege"),
    _step("night", 5, shield_damage="on"),
    _step("rookery", 5, siege_boost="off", xyz_materials="grave", xyz_leftovers="on"),
    _step("foundry", 5, siege_boost="off", xyz_materials="deck"),
    _step("frenzy", 5, procedure="siege-then-swarm"),
    _step("rookery", 5, xyz_materials="grave", xyz_leftovers="on"),
    _step("foundry", 5, xyz_materials="deck"),
    _step("valkyries", 5),
    _step("primeval", 5, xyz_materials="deck"),
    _step("titans", 2, siege_boost="off"),
    _step("numbers", 5, procedure="swarm-then-siege", deck_out="recycle", xyz_materials="deck", xyz_leftovers="on"),
    _step("titans", 3),
    _step("titans", 5, procedure="siege-swarm"),
    # Five zones cannot hold off a large team, so its steps are a race against the Horde's Deck.
    *(_step("titans", shields, procedure="siege-swarm", deck_out="player-loses") for shields in (3, 4, 5, 6, 8, 10)),
)
"""Easiest first. The Siege boost counts for most, and the Shields mainly set a game's length."""
