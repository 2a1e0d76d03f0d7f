"""Materials: where a Summon may take them from, what they must be, and what they were."""

from typing import Literal

from duelhall.effects.script import Effect
from duelhall.effects.statics import CardStatic
from duelhall.effects.terms import Cards, Place, Selection, Static, SummonWay, Trait

MaterialWay = Literal["tribute", "ritual", "fusion", "synchro", "xyz", "link"]
Fate = Literal[
    "grave", "banished", "banished face-down", "deck", "bottom", "destroyed", "discarded", "tributed", "detached"
]
"""What becomes of a material."""


class ExtraMaterials(Static):
    """Its player can use these too, or at most so many of them, for a monster that fits."""

    way: MaterialWay
    cards: Cards
    go: Fate = "grave"
    most: int | None = None
    monster: Cards = Cards()
    along_with: Cards | None = None
    """Only if such a card is material too."""
    once: bool = False
    alone: bool = False
    """One of these must be all that is used."""
    all_go: Fate | None = None
    """If one of these is used, where all the materials go."""


class PassesFor(CardStatic):
    """As material for a monster that fits, it may be taken to fit the `guise`, in which it is `Each()`."""

    way: MaterialWay
    guise: Cards
    monster: Cards = Cards()
    must: bool = False
    """It has the guise's Level, and no other."""


class MaterialsMustBe(Effect):
    """All that are used for this card's Summon."""

    cards: Cards


class EntireMaterial(Static):
    """Its player can Link Summon a monster that fits with one such material alone. `Each()` is that monster."""

    monster: Cards
    material: Cards
    once: bool = False


class OtherMaterialsMustBe(Effect):
    """Those that are used along with this card."""

    ways: tuple[MaterialWay, ...]
    cards: Cards
    least: int = 0


class FateAsMaterial(Effect):
    """Where it goes as material, unless all the others fit."""

    way: MaterialWay
    go: Fate
    unless: Cards


class SafeAsMaterial(Effect):
    """The Summon of a monster that fits cannot be negated, if it uses this card."""

    ways: tuple[SummonWay, ...]
    monster: Cards


class DoubleMaterial(Effect):
    """It can count as two, for the Xyz Summon of a monster that fits and asks for three or more."""

    monster: Cards


class MaterialsComeFrom(Effect):
    """For this card's Summon: from each of these places of its player's, and from nowhere else."""

    places: tuple[Place, ...]


class MaterialsPassFor(Effect):
    """For this card's Summon, a material that fits may be taken to be of this Level, and to be a Tuner."""

    cards: Cards
    level: int | None = None
    tuner: bool = False


class SummonedMonster(Selection):
    """The monster of the Summon that set the effect off, or whose material did; or else, if allowed, this card."""

    or_this: bool = False


class UsedFor(Trait):
    """It was a material or a Tribute for the monster's Summon, and has not moved since."""

    monster: Selection


class DetachedFrom(Trait):
    """Its last move took it from under a monster that fits now."""

    holder: Cards


class WithMaterial(Trait):
    """One of its Xyz Materials fits."""

    cards: Cards
