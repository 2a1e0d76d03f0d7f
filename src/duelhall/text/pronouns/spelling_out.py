"""Spells out what a text leaves unsaid, where that does not hang on what has been spoken of."""

from duelhall.effects import actions
from duelhall.effects.actions import Apply, CardAction, Damage, GainLP, OneOf
from duelhall.effects.amounts import StatOf
from duelhall.effects.bindings import Bound
from duelhall.effects.equips import OwnEquips
from duelhall.effects.explain.words import PLACES
from duelhall.effects.selections import Choose, EquipCards
from duelhall.effects.statics import Resemble
from duelhall.effects.terms import FIELD, Action, Cards, Trait
from duelhall.effects.traits import Among, MonsterCard, OfAttribute, OfKind, OfType, Originally, Showing
from duelhall.text.pronouns.naming import fresh
from duelhall.text.rewriting import MONSTER, changed, joined, merge, substitute


def with_its_measure(action: Action) -> Action:
    """In "equal to the ATK of 1 monster you control", that monster is chosen first."""
    terms = action.walk() if isinstance(action, Apply | Damage | GainLP) else ()
    measures = (it.cards if isinstance(it, StatOf) else it.model for it in terms if isinstance(it, StatOf | Resemble))
    pick = next((it for it in measures if isinstance(it, Choose)), None)
    if pick is None:
        return action
    select = actions.Select(
        changed(pick, cards=merge(pick.cards, Cards((Showing("face-up"),)))), binding=fresh("chosen")
    )
    return joined(select, "and", substitute(action, pick, Bound(select.binding)))


def is_being_worn(trait: Trait) -> bool:
    return isinstance(trait, Among) and isinstance(trait.cards, EquipCards | OwnEquips)


def is_lost(trait: Trait) -> bool:
    """By a Monster Card that lies among the Spells."""
    return isinstance(trait, OfType | OfAttribute)


def as_printed(trait: Trait) -> Trait:
    """An equipped monster is a Spell, and all else only in print."""
    if trait == MONSTER:
        return MonsterCard()
    return Originally(trait) if isinstance(trait, OfKind | OfType | OfAttribute) else trait


def by_place(action: CardAction, noun: Cards) -> OneOf:
    """The player says from where, and then picks the card, unless it is in a hand."""
    places = dict.fromkeys(FIELD if place in FIELD else (place,) for place in noun.places)
    choices = (Choose(changed(noun, places=it), random=it == ("hand",)) for it in places)
    return OneOf(
        tuple(changed(action, cards=it) for it in choices), tuple(f"from the {PLACES[it[0]]}" for it in places)
    )
