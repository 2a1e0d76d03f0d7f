"""What is printed on a card."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from duelhall.cards.archetypes import BY_NAME_ALONE, Archetypes, noted_in

Kind = Literal[
    "monster", "spell", "trap",
    # Every card that is plain of its sort is "normal": Normal Monsters, Normal Spells and Normal Traps.
    "normal", "effect", "ritual", "fusion", "synchro", "xyz", "pendulum", "link", "token",
    "tuner", "flip", "spirit", "union", "gemini", "toon",
    "quick-play", "continuous", "equip", "field", "counter",
]  # fmt: skip
Attribute = Literal["EARTH", "WATER", "FIRE", "WIND", "LIGHT", "DARK", "DIVINE"]
Arrow = Literal["top-left", "top", "top-right", "left", "right", "bottom-left", "bottom", "bottom-right"]
Origin = Literal["printed", "custom", "reworded"]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
MONSTER_TYPES = (
    "Aqua", "Beast", "Beast-Warrior", "Creator God", "Cyberse", "Dinosaur", "Divine-Beast", "Dragon", "Fairy",
    "Fiend", "Fish", "Illusion", "Insect", "Machine", "Plant", "Psychic", "Pyro", "Reptile", "Rock", "Sea Serpent",
    "Spellcaster", "Thunder", "Warrior", "Winged Beast", "Wyrm", "Zombie",
)  # fmt: skip
EXTRA_DECK_KINDS: frozenset[Kind] = frozenset({"fusion", "synchro", "xyz", "link"})
ABILITIES: frozenset[Kind] = frozenset({"tuner", "flip", "spirit", "union", "gemini", "toon"})


@dataclass(frozen=True, slots=True)
class Card:
    passcode: int
    name: str
    kinds: frozenset[Kind]
    text: str = ""
    """As printed: an Extra Deck monster's materials are its first line, and a Normal Monster's text is flavour."""
    attribute: Attribute | None = None
    monster_type: str | None = None
    size: int = 0
    """Level, Rank or Link Rating."""
    atk: int | None = None
    """None for a `?`, and where the card has no such stat."""
    defense: int | None = None
    scale: int | None = None
    pendulum_text: str = ""
    arrows: frozenset[Arrow] = frozenset()
    copies_allowed: int = 3
    """By the TCG's Forbidden & Limited List."""
    origin: Origin = "printed"
    """A player wrote all of a `custom` card, and the text of a `reworded` one, which keeps its passcode."""
    konami_id: int | None = None
    """Konami numbers its cards roughly in order of release."""
    by_hand: bool = False
    """Set within a game where its effects have failed: all of its text is then left to its player."""
    archetypes: Archetypes = BY_NAME_ALONE
    """Those of its printed notes are added as it is made, so they count in flavour text, and outlast a rewording."""

    def __post_init__(self) -> None:
        if "treated as a" in self.text:
            object.__setattr__(self, "archetypes", self.archetypes.joined(noted_in(self.text)))

    def is_of(self, archetype: str) -> bool:
        return self.archetypes.include(self.name, archetype)

    @property
    def is_monster(self) -> bool:
        return "monster" in self.kinds

    @property
    def in_extra_deck(self) -> bool:
        return not self.kinds.isdisjoint(EXTRA_DECK_KINDS)

    @property
    def level(self) -> int:
        """0 for Xyz and Link Monsters, which have none."""
        return 0 if "xyz" in self.kinds or "link" in self.kinds else self.size


def with_flip_from_text(card: Card) -> Card:
    """Older printings leave Flip out of the type line, and YAML Yugi follows them. Such a text still begins "FLIP:"."""
    is_flip = "effect" in card.kinds and any(line.startswith("FLIP:") for line in card.text.split("\n"))
    return replace(card, kinds=card.kinds | {"flip"}) if is_flip else card
