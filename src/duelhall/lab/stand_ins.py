"""Cards invented to give a card under test what its text asks for."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random

from duelhall.cards.card import ATTRIBUTES, MONSTER_TYPES, Card, Kind
from duelhall.effects import traits
from duelhall.effects.terms import Cards, Trait
from duelhall.text import compile_card

STAND_IN = "Stand-in"
"""In the name of each that was made to fit a phrase."""

_SPELL_KINDS: frozenset[Kind] = frozenset({"quick-play", "continuous", "equip", "field", "counter"})
_FRIEND = " If this card is banished: You can send 1"
"""A sentence that will mention a name."""
_STEP_TO_FIT = {"<": -1, ">": 1, "!=": 1}


def stand_in(phrase: Cards, real: Mapping[str, Card], random: Random) -> Card:
    """A card that has the phrase's printed traits, as far as one can be made up. `real` cards go by name."""
    card = Card(
        0,
        f"{STAND_IN} {random.randrange(100)}",
        frozenset(),
        attribute=random.choice(ATTRIBUTES),
        monster_type=random.choice(MONSTER_TYPES),
        size=random.choice((1, 2, 3, 4, 4, 4)),
        atk=random.randrange(0, 2000, 100),
        defense=random.randrange(0, 2000, 100),
    )
    for trait in _one_reading(phrase.traits, random):
        if isinstance(trait, traits.Named) and trait.name in real:
            named = real[trait.name]
            if compile_card(named).automatic:
                return named
            # An assisted card lends only its name and its facts.
            card = replace(named, passcode=0, text="", pendulum_text="")
        card = _with_trait(card, trait, random)
    if phrase.places == ("extra",) and not card.in_extra_deck and "pendulum" not in card.kinds:
        card = replace(card, kinds=card.kinds | {"synchro"})
    is_spell = not card.kinds.isdisjoint({"spell", "trap", *_SPELL_KINDS})
    if is_spell or (not card.kinds and phrase.places == ("spells",)):
        card = _as_spell(card, stays=traits.Showing("face-up") in phrase.traits and "spells" in phrase.places)
    else:
        card = _as_monster(card)
    # A save tells cards apart by their names, texts and stats, and not by their kinds.
    return replace(card, name=f"{card.name} ({' '.join(sorted(card.kinds))})") if STAND_IN in card.name else card


def _one_reading(wanted: tuple[Trait, ...], random: Random) -> Iterator[Trait]:
    for trait in wanted:
        if isinstance(trait, traits.Either):
            yield from _one_reading((random.choice(trait.traits),), random)
        elif isinstance(trait, traits.Fitting):
            yield from _one_reading(trait.cards.traits, random)
        else:
            yield trait


def _with_trait(card: Card, trait: Trait, random: Random) -> Card:
    match trait:
        case traits.OfKind(kinds):
            return replace(card, kinds=card.kinds | {random.choice(kinds)})
        case traits.MonsterCard():
            return replace(card, kinds=card.kinds | {"monster"})
        case traits.InZone("pendulum"):
            return replace(card, kinds=card.kinds | {"pendulum"})
        case traits.InZone("field"):
            return replace(card, kinds=card.kinds | {"field"})
        case traits.OfType(monster_types):
            return replace(card, monster_type=random.choice(monster_types))
        case traits.OfAttribute(attributes):
            return replace(card, attribute=random.choice(attributes))
        case traits.Named(name):
            return replace(card, name=name)
        case traits.InArchetype(name):
            return replace(card, name=f"{name} {card.name}")
        case traits.Mentions(name):
            return replace(card, text=f'{card.text}{_FRIEND} "{name}" from your Deck to the GY.')
        case traits.WithStat(stat, comparison, int(amount)):
            return _with_stat(card, stat, max(amount + _STEP_TO_FIT.get(comparison, 0), 0))
    return card


def _with_stat(card: Card, stat: str, value: int) -> Card:
    match stat:
        case "atk":
            return replace(card, atk=value)
        case "def":
            return replace(card, defense=value)
        case "scale":
            return replace(card, kinds=card.kinds | {"pendulum"}, scale=value)
        case "rank":
            return replace(card, kinds=card.kinds | {"xyz"}, size=value)
        case "link rating":
            return replace(card, kinds=card.kinds | {"link"}, size=value)
    return replace(card, size=value)


def _as_spell(card: Card, stays: bool) -> Card:
    sort: Kind = "trap" if card.kinds & {"trap", "counter"} else "spell"
    kind: Kind = min(card.kinds & (_SPELL_KINDS | {"ritual"}), default="continuous" if stays else "normal")
    text = "Gain 100 LP."
    if kind == "equip":
        text = "The equipped monster gains 100 ATK."
    elif kind in ("continuous", "field"):
        text = "All monsters you control gain 100 ATK."
    if card.text.startswith(_FRIEND):
        text += card.text
    return Card(0, card.name, frozenset({sort, kind}), text)


def _as_monster(card: Card) -> Card:
    kinds: frozenset[Kind] = card.kinds | {"monster"}
    if "pendulum" in kinds and card.scale is None:
        card = replace(card, scale=card.size)
    if "link" in kinds:
        card = replace(card, defense=None, arrows=frozenset({"bottom", "top"}))
    if "effect" in kinds or card.text.startswith(_FRIEND):
        kinds = kinds - {"normal"} | {"effect"}
        card = replace(card, text=f"Once per turn: You can gain 100 LP.{card.text}")
    if card.in_extra_deck:
        materials = "1 Tuner + 1+ non-Tuner monsters" if "synchro" in kinds else "2 monsters"
        materials = f"2 Level {card.size} monsters" if "xyz" in kinds else materials
        return replace(card, kinds=kinds, text=f"{materials}\n{card.text}".strip())
    return replace(card, kinds=kinds if "effect" in kinds else kinds | {"normal"})
