"""Cards invented to give a card under test what its text asks for."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random

from duelhall.cards.card import ATTRIBUTES, MONSTER_TYPES, Card, Kind
from duelhall.effects import traits
from duelhall.effects.terms import Cards, Trait
from duelhall.effects.triggers import On
from duelhall.text import compile_card

STAND_IN = "Stand-in"
"""In the name of each that was made to fit a phrase."""

_SPELL_KINDS: frozenset[Kind] = frozenset({"quick-play", "continuous", "equip", "field", "counter"})
_STEP_TO_FIT = {"<": -1, ">": 1, "!=": 1}

_CAUSES = {
    "destroyed": "Target 1 card on the field; destroy it.",
    "tributed": "Tribute 1 monster; gain 100 LP.",
    "discarded": "Both players discard 1 card.",
    "grave": "Send 1 card from your hand, Deck, or field to the GY.",
    "banished": "Target 1 card on the field or in either GY; banish it.",
    "hand": "Target 1 card on the field or in either GY; return it to the hand.",
    "deck": "Target 1 card on the field; shuffle it into the Deck.",
    "summoned": "Special Summon 1 monster from your hand, Deck, or GY.",
    "flipped": "Target 1 face-up monster on the field; change it to face-down Defense Position.",
    "position changed": "Target 1 monster on the field; change its battle position.",
    "control changed": "Target 1 monster your opponent controls; take control of it until the End Phase.",
    "drew": "Draw 1 card.",
    "damage": "Inflict 300 damage to your opponent.",
    "lp gained": "Gain 300 LP.",
    "activated": "Target 1 face-up monster on the field; it gains 300 ATK.",
}
PROPS = {cause: Card(0, f"Prop: {cause}", frozenset({"spell", "quick-play"}), text) for cause, text in _CAUSES.items()}
"""Spells that make things happen, by the kind of event, its tag or its destination."""


def props_for(on: On) -> list[Card]:
    """Those that could set off this trigger."""
    if on.event == "summoned" and on.tags and "special" not in on.tags:
        return []
    causes: list[str] = [word for word in (*on.tags, *on.any_tag) if word in PROPS]
    causes = causes or [*on.destinations, on.event]
    if on.would_destroy or causes == ["moved"]:
        causes = ["destroyed"]
    return [PROPS[cause] for cause in causes if cause in PROPS]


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
    is_spell = not card.kinds.isdisjoint({"spell", "trap", *_SPELL_KINDS})
    if is_spell or (not card.kinds and phrase.places == ("spells",)):
        return _as_spell(card)
    return _as_monster(card)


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
        case traits.OfType(monster_types):
            return replace(card, monster_type=random.choice(monster_types))
        case traits.OfAttribute(attributes):
            return replace(card, attribute=random.choice(attributes))
        case traits.Named(name):
            return replace(card, name=name)
        case traits.InArchetype(name):
            return replace(card, name=f"{name} {card.name}")
        case traits.Mentions(name):
            return replace(card, kinds=card.kinds | {"normal"}, text=f'A friend of "{name}".')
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


def _as_spell(card: Card) -> Card:
    sort: Kind = "trap" if card.kinds & {"trap", "counter"} else "spell"
    kind: Kind = min(card.kinds & (_SPELL_KINDS | {"ritual"}), default="normal")
    text = "Gain 100 LP."
    if kind == "equip":
        text = "The equipped monster gains 100 ATK."
    elif kind in ("continuous", "field"):
        text = "All monsters you control gain 100 ATK."
    return Card(0, card.name, frozenset({sort, kind}), text)


def _as_monster(card: Card) -> Card:
    kinds: frozenset[Kind] = card.kinds - {"token"} | {"monster"}
    if "pendulum" in kinds and card.scale is None:
        card = replace(card, scale=card.size)
    if "link" in kinds:
        card = replace(card, defense=None, arrows=frozenset({"bottom", "top"}))
    if "effect" in kinds:
        card = replace(card, text="Once per turn: You can gain 100 LP.")
    if card.in_extra_deck:
        materials = "1 Tuner + 1+ non-Tuner monsters" if "synchro" in kinds else "2 monsters"
        materials = f"2 Level {card.size} monsters" if "xyz" in kinds else materials
        return replace(card, kinds=kinds, text=f"{materials}\n{card.text}".strip())
    return replace(card, kinds=kinds if "effect" in kinds else kinds | {"normal"})
