"""Verbs that put a card in a particular zone, or keep monsters out of some."""

from typing import Any

from duelhall.effects.actions import OneOf, PlaceScale, Sequence, TakeControl
from duelhall.effects.columns import MoveToZone, NextTo, SwitchZones, ZonesBarred
from duelhall.effects.selections import Choose, Each, Several, This
from duelhall.effects.terms import FIELD, Action, Cards, Selection, Who
from duelhall.effects.traits import Among, InZone, Non, OfKind
from duelhall.effects.zones import PlaceFaceUp
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import action, statics
from duelhall.text.phrases import THEY, Mention, OneOrOther, ThisIn
from duelhall.text.rewriting import changed, merge, without
from duelhall.text.syntax import Phrase
from duelhall.text.unclear import Unclear

destination = Meaning[Cards]("zone moved to", "a Monster Zone")
destination("{monster zone}([another])", lambda zone: zone)
destination("{zone moved to}(on:field(of:controller(of:it)))", lambda zone: zone)
destination("{area}(adjacent [unused])", lambda zone: merge(zone, Cards((NextTo(Each()),))))


@action.case("move(object:{cards} to:{zone moved to})")
def _move(monsters: Selection, zone: Cards) -> Action:
    """A monster stays on its controller's field, so whose zone it is says whose the monster must be."""
    whose = zone.whose if zone.whose != THEY else "opponent"
    if isinstance(monsters, Choose):
        monsters = changed(monsters, cards=merge(monsters.cards, Cards((), FIELD, whose)))
    elif whose == "opponent" and isinstance(monsters, This | ThisIn):
        raise Unclear("a monster moves only within its controller's field")
    return MoveToZone(monsters, Cards(zone.traits))


@action.case("switch(object:location(of:{cards}))")
def _switch(monsters: Selection) -> Action:
    choices = monsters.options if isinstance(monsters, OneOrOther) else (monsters,)
    pairs = all(
        isinstance(it, Choose) and (it.count, it.most) == (2, None) and it.cards.whose != "both" for it in choices
    )
    if not pairs and (not isinstance(monsters, Several) or len(monsters.parts) != 2):
        raise Unclear("it does not say which two monsters change places")
    one_by_one = tuple(Several((Choose(it.cards),) * 2) if isinstance(it, Choose) else it for it in choices)
    return SwitchZones(OneOrOther(one_by_one) if one_by_one[1:] else one_by_one[0])


@action.case("and(1:place(object:{cards} in:{monster zone}) 2:{action})")
def _taken_to(monster: Selection, zone: Cards, rest: Action) -> Action:
    taking = rest.first if isinstance(rest, Sequence) else rest
    if not isinstance(taking, TakeControl) or taking.cards != Mention() or taking.give:
        raise Unclear("only a monster that changes sides is placed in a Monster Zone")
    there = changed(taking, cards=monster, zone=Cards(zone.traits))
    return changed(rest, first=there) if isinstance(rest, Sequence) else there


statics(
    "nor(1:summon(subject:you can not object:monster) 2:set(subject:you can not object:monster to:{monster zone}))",
    lambda zones: (ZonesBarred(zones),),
)

# The Spell & Trap Zones


@action.case("place(object:{cards} {put where})")
def _as_a_scale(cards: Selection, zone: Cards) -> Action:
    if without(zone, Non(Among(This()))) != Cards((InZone("pendulum"),), ("spells",), "you"):
        raise Unclear("a card cannot be placed there")
    return PlaceScale(cards)


row = Meaning[Who]("spell row", "a place")
row("spell-zone|field-zone|field(of:{side})", lambda whose: whose)
row("spell-zone(of:owner(of:{~it}))", "its owner")

continuous = Meaning[Any]("continuous card")
continuous("{=spell|trap}([a] continuous)", lambda kind: kind)


@action.case(
    "place(object:{cards} in|on:{spell row}(face-up) [as:{continuous card}])",
    "place(object:{cards} in:{spell row} as:{continuous card}(face-up))",
)
def _placed_face_up(cards: Selection, to: Who, kind: Any, *, phrase: Phrase) -> Action:
    cards = changed(cards, every=True) if isinstance(cards, Several) else cards
    in_the_row = not kind and any(part.word == "spell-zone" for part in phrase.walk())
    if in_the_row and isinstance(cards, Choose) and OfKind(("continuous",)) not in cards.cards.traits:
        cards = changed(cards, cards=merge(cards.cards, Cards((Non(OfKind(("field",))),))))
    return PlaceFaceUp(cards, kind or "", to)


action(
    "place(object:{cards} in:field-zone(face-up either))",
    lambda it: OneOf(
        (PlaceFaceUp(it), PlaceFaceUp(it, to="opponent")), ("in your Field Zone", "in your opponent's Field Zone")
    ),
)
