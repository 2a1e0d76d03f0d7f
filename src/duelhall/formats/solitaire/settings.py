"""The dials of Solitaire."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal

from duelhall.formats.options import Choice, Description, Given, Value, read_settings


@dataclass(frozen=True, slots=True)
class Settings:
    procedure: Literal["adaptive", "siege-only", "swarm-then-siege", "siege-then-swarm", "siege-swarm"] = "adaptive"
    siege_boost: Literal["on", "off", "effects"] = "on"
    storm: Literal["on", "off", "matched", "everyone"] = "on"
    shield_damage: Literal["off", "on"] = "off"
    deck_out: Literal["idle", "horde-loses", "recycle", "recycle-for-shield", "player-loses"] = "idle"
    recycle_limit: int | None = None
    shields: int = 5
    shield_effects: Literal["off", "on"] = "off"
    xyz_materials: Literal["none", "grave", "deck"] = "none"
    xyz_when: Literal["always", "siege"] = "always"
    xyz_leftovers: Literal["off", "on"] = "off"
    waived_costs: str = ""
    """Card names, with `|` between them."""
    waves: int | None = None
    """None is one for each two players, rounded up."""

    def waives(self, name: str) -> bool:
        return name.casefold() in self.waived_costs.casefold().split("|")

    @classmethod
    def parse(cls, given: Mapping[str, Given]) -> "Settings":
        values: dict[str, Any] = read_settings(DESCRIPTIONS, given)
        return cls(**values)

    def as_dict(self) -> dict[str, Value]:
        return asdict(self)


DESCRIPTIONS = (
    Description(
        "procedure",
        "How it Summons",
        (
            Choice("adaptive", "Swarm or Siege", "It Swarms if you have more monsters than it does, and else Sieges."),
            Choice("siege-only", "Siege only", "It never Swarms, however many monsters you have."),
            Choice("swarm-then-siege", "Swarm, then Siege", "Both, every turn. Hard."),
            Choice("siege-then-swarm", "Siege, then Swarm", "Both, every turn. Harder."),
            Choice("siege-swarm", "Siege Swarm", "A Swarm in which every monster also takes cards. Hardest."),
        ),
    ),
    Description(
        "siege_boost",
        "Siege boost",
        (
            Choice("on", "On", "A Siege monster takes cards, and adds the stats of those of its Attribute."),
            Choice("off", "Off", "A Siege monster takes no cards. Easier."),
            Choice("effects", "With effects", "It also gains the effects of the attached monsters. Harder."),
        ),
    ),
    Description(
        "storm",
        "Storm",
        (
            Choice("on", "On", "Its monsters of the Storm card's Attribute gain that card's ATK and DEF."),
            Choice("off", "Off", "The Storm card gives nothing. Easier."),
            Choice("matched", "Matched", "Only while the Swarm card has the Storm card's Attribute. Easier."),
            Choice("everyone", "Everyone", "Your monsters of that Attribute gain too."),
        ),
    ),
    Description(
        "shield_damage",
        "Shields hit back",
        (
            Choice("off", "Off", "Attacking a Shield never costs you LP."),
            Choice("on", "On", "You take the amount by which a Shield's ATK exceeds your attacker's. Harder."),
        ),
    ),
    Description(
        "deck_out",
        "When its Deck runs out",
        (
            Choice("idle", "It idles", "It Summons no more, and fights on with what it has."),
            Choice("horde-loses", "You win", "You win when it must take a card and has none. Easier."),
            Choice("recycle", "It recycles", "It shuffles its GY into a new Deck and carries on. Harder."),
            Choice("recycle-for-shield", "It recycles for a Shield", "The same, at the price of a random Shield."),
            Choice("player-loses", "You lose", "You lose when it must take a card and has none. Hardest."),
        ),
    ),
    Description(
        "recycle_limit",
        "Most recycles",
        (
            Choice(None, "No limit", "It may recycle any number of times."),
            *(Choice(count, str(count), f"After {count} it idles.") for count in (1, 2, 3, 5)),
        ),
        any_count=True,
    ),
    Description(
        "shields",
        "Shields",
        (
            Choice(0, "0", "Your first direct attack wins."),
            *(Choice(count, str(count), f"Break {count}, then land one last blow.") for count in range(1, 11)),
        ),
    ),
    Description(
        "shield_effects",
        "Shield effects",
        (
            Choice("off", "Off", "A Shield's effects never apply."),
            Choice("on", "On", "A face-up Shield's effects apply, and only breaking it stops them. Harder."),
        ),
    ),
    Description(
        "xyz_materials",
        "Xyz materials",
        (
            Choice("none", "None", "Its Xyz Monsters arrive with no materials."),
            Choice(
                "grave", "From its GY", "An Xyz Monster gets its printed number of materials, at random from the GY."
            ),
            Choice("deck", "From its Deck", "An Xyz Monster gets its printed number of materials from the Deck's top."),
        ),
    ),
    Description(
        "xyz_when",
        "When it gets them",
        (
            Choice("always", "Always", "Every Xyz Monster gets those materials."),
            Choice("siege", "In a Siege", "Only an Xyz Monster that comes in a Siege gets them."),
        ),
    ),
    Description(
        "xyz_leftovers",
        "Siege leftovers",
        (
            Choice("off", "To the GY", "Cards that a Siege fails to attach go to the GY."),
            Choice("on", "As materials", "Cards that a Siege fails to attach to an Xyz Monster become its materials."),
        ),
    ),
    Description(
        "waves",
        "Waves",
        (
            Choice(None, "To suit", "It Summons once a turn for each two players, rounded up."),
            *(Choice(count, str(count), f"It runs its Summoning {count}× each turn.") for count in range(1, 7)),
        ),
    ),
    Description(
        "waived_costs",
        "Waived costs",
        (Choice("", "None", "It pays only costs with no downside. Name cards whose costs it should ignore."),),
        names_cards=True,
    ),
)
