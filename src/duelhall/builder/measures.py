"""A list in figures: its Attributes and Levels, and for a Horde the expected size of a Swarm, a Siege and a Storm."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from statistics import fmean

from duelhall.cards.card import ATTRIBUTES, Attribute, Card
from duelhall.formats.solitaire.settings import Settings

ZONES = 5
HIGHEST_LEVEL = 12


@dataclass(frozen=True, slots=True)
class Charts:
    plain: int
    """Monsters with no effect."""
    effect_monsters: int
    spells: int
    traps: int
    attributes: dict[Attribute, int]
    levels: list[int]
    """From 1 to 12, Ranks and Link Ratings too. The few cards beyond either end count with it."""
    mean_atk: float
    mean_defense: float


@dataclass(frozen=True, slots=True)
class ExpectedSizes:
    """Means over a freshly shuffled Horde with an empty field, by printed stats."""

    swarm_cards: float
    swarm_monsters: float
    """Those that find a zone."""
    siege_taken: float
    siege_attached: float
    siege_atk: float
    """What the attached cards add."""
    siege_defense: float
    storm_chance: float
    """That such a Swarm overflows."""
    storm_monsters: float
    """How many of five gain from a Storm card."""
    storm_atk: float
    storm_defense: float


def charts(cards: Sequence[Card]) -> Charts:
    monsters = [card for card in cards if card.is_monster]
    attributes = Counter(card.attribute for card in monsters)
    levels = Counter(min(max(card.size, 1), HIGHEST_LEVEL) for card in monsters)
    with_effects = sum("effect" in card.kinds for card in monsters)
    return Charts(
        plain=len(monsters) - with_effects,
        effect_monsters=with_effects,
        spells=sum("spell" in card.kinds for card in cards),
        traps=sum("trap" in card.kinds for card in cards),
        attributes={attribute: attributes[attribute] for attribute in ATTRIBUTES},
        levels=[levels[level] for level in range(1, HIGHEST_LEVEL + 1)],
        mean_atk=fmean([card.atk or 0 for card in monsters] or [0]),
        mean_defense=fmean([card.defense or 0 for card in monsters] or [0]),
    )


def expected_sizes(cards: Sequence[Card], settings: Settings) -> ExpectedSizes | None:
    """None without a monster. Trap Monsters are to be given as monsters."""
    monsters = [card for card in cards if card.is_monster]
    if not monsters:
        return None
    # Each monster is as likely as any to open a procedure, and any other to be the next one turned up.
    others, density = max(len(monsters) - 1, 1), len(monsters) / len(cards)
    left = max(len(cards) - settings.shields - 1, 0)
    kin, kin_atk, kin_defense = Counter[Attribute | None](), Counter[Attribute | None](), Counter[Attribute | None]()
    for card in monsters:
        kin[card.attribute] += 1
        kin_atk[card.attribute] += card.atk or 0
        kin_defense[card.attribute] += card.defense or 0

    def attached(card: Card, of_its_kin: int) -> float:
        return min(card.size, left) * density * of_its_kin / others * (settings.siege_boost != "off")

    sizes = Counter(min(card.size, left) for card in monsters)
    turned_up: dict[int, float] = dict.fromkeys(range(max(sizes) + 1), 0)
    for size, copies in sizes.items():
        for count in range(size + 1):
            chance = comb(size, count) * density**count * (1 - density) ** (size - count)
            turned_up[count] += chance * copies / len(monsters)
    mean_size = fmean(min(card.size, left) for card in monsters)
    swarms, storms = settings.procedure != "siege-only", settings.storm != "off"
    alike = [(kin[card.attribute] - 1) / others for card in monsters]
    return ExpectedSizes(
        swarm_cards=mean_size * swarms,
        swarm_monsters=sum(min(count, ZONES) * chance for count, chance in turned_up.items()) * swarms,
        siege_taken=mean_size * (settings.siege_boost != "off"),
        siege_attached=fmean(attached(it, kin[it.attribute] - 1) for it in monsters),
        siege_atk=fmean(attached(it, kin_atk[it.attribute] - (it.atk or 0)) for it in monsters),
        siege_defense=fmean(attached(it, kin_defense[it.attribute] - (it.defense or 0)) for it in monsters),
        storm_chance=sum(chance for count, chance in turned_up.items() if count > ZONES) * swarms,
        # Under `matched` the Swarm card must be alike too.
        storm_monsters=ZONES * fmean(it * it * swarms if settings.storm == "matched" else it for it in alike) * storms,
        storm_atk=fmean(card.atk or 0 for card in monsters) * storms,
        storm_defense=fmean(card.defense or 0 for card in monsters) * storms,
    )
