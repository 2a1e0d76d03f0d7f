"""Zones and cards by where they stand: Link Arrows, columns and neighbours."""

from typing import Literal

from duelhall.effects.columns import InColumn, InRowAt, Linked, NextTo
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import FIELD, Cards, Selection, Trait
from duelhall.effects.traits import Among, Either, InZone, Named, Non
from duelhall.effects.zones import UnusedZones
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import area, cards, qualifier
from duelhall.text.lower.nouns.amounts import counted
from duelhall.text.lower.nouns.places import location, says_where
from duelhall.text.lower.nouns.relatives import relative
from duelhall.text.phrases import Mention, Touched
from duelhall.text.rewriting import changed, contains, merge, placed
from duelhall.text.unclear import Unclear

MONSTER_ZONES = Cards(places=("monsters",))


def standing(*traits: Trait) -> Cards:
    return Cards(traits, FIELD)


landmark = Meaning[Selection]("landmark", "a card")
"""A card that others are placed by."""
landmark("{described}", placed, order=1)


@landmark.case("{noun}.!plural.!maybe-plural")
def _that_one(noun: Cards) -> Selection:
    """In "your zone that monster points to", the parser takes "that" to begin the clause."""
    if noun.whose != "both" or contains(noun, Named):
        raise Unclear("it is not clear which card is meant")
    return Mention(noun)


@landmark.case("{noun}(the)", order=2)
def _those_there(noun: Cards) -> Selection:
    if not noun.places or noun.whose == "both":
        raise Unclear("it is not clear which card is meant")
    return All(noun)


arrows = Meaning[Trait]("arrows")
"""What follows "that"."""
arrows("point-to(subject:{landmark})", lambda link: Linked("pointed to", link))
arrows(
    "point-to(subject:{noun}(count:#number(or-more)))", lambda it, count: Linked("pointed to", placed(All(it)), count)
)
arrows("point-to(object:{landmark})", lambda monster: Linked("pointing", monster))
link = Meaning[Trait]("link")
link("{=linked|co-linked}([to:{landmark}])", Linked)
arrows("{link}", lambda trait: trait)
relative("{arrows}", lambda trait: Cards((trait,), FIELD))
qualifier("{=linked|co-linked}", lambda how: Cards((Linked(how),), ("monsters",)))

column = Meaning[Trait]("column", "a column")
column("column(of:{definite} [same])", InColumn)
column("column(same as:{landmark})", InColumn)
column("column(same as:extra-monster-zone)", InRowAt("second or fourth"), order=-1)
column("and(1:column(of:{definite}) 2:column(of:it adjacent))", lambda card: InColumn(card, reach=1))
area("{area}(in:{column})", lambda place, column: merge(place, Cards((column,))), order=2)
column(
    "column([same] that:be(subject:{definite} past in:which))", lambda it: InColumn(Touched() if it == This() else it)
)
location("in:{column}", standing)

bearing = Meaning[Trait]("bearing")
"""Of a zone, in its role."""
bearing("that:{arrows}", lambda trait: trait)
bearing("{=leftmost|center|rightmost}", InRowAt)
bearing("or(1:{bearing} 2:{bearing})", lambda one, other: Either((one, other)))
area("zone(adjacent of:{definite})", lambda card: Cards((NextTo(card),), FIELD))
area("zone({bearing})", lambda trait: merge(MONSTER_ZONES, Cards((trait,))))
area("{area}({bearing})", lambda place, trait: merge(place, Cards((trait,))), order=2)


@area.case("{area}(adjacent of:{definite})", order=-1)
def _around(place: Cards, card: Selection) -> Cards:
    """Nothing is next to the Field Zone, so of both rows no more need be said."""
    return changed(place, traits=(NextTo(card),)) if place.places == FIELD else merge(place, Cards((NextTo(card),)))


@area.case("{area}(adjacent-to:{noun}(a or(that:control(subject:you) in:column(of:it))))")
def _beside_or_behind(place: Cards, noun: Cards) -> Cards:
    """ "Adjacent to a monster you control or in its column"."""
    monsters = All(merge(noun, Cards((), FIELD, "you")))
    return merge(place, Cards((Either((NextTo(monsters), InColumn(monsters))),)))


monster_zone = Meaning[Cards]("monster zone", "a Monster Zone")
"""Where a monster is put."""


@monster_zone.case("{area}")
def some_monster_zones(place: Cards) -> Cards:
    if place.places != ("monsters",) or not place.traits or not all(map(says_where, place.traits)):
        raise Unclear("this is no particular Monster Zone")
    return place


@cards.case("{noun}(the)", order=2)
def _the_one_there(noun: Cards) -> Selection:
    """ "The card in your other Pendulum Zone"."""
    is_the_other_scale = {InZone("pendulum"), Non(Among(This()))} <= set(noun.traits)
    if noun.whose != "you" or not (is_the_other_scale or InRowAt("center") in noun.traits):
        raise Unclear("it is not clear which card this is")
    return Choose(noun)


counted("{area}(unused)", lambda zones: UnusedZones(row_of(zones), zones.whose))

_ROWS: dict[Cards, Literal["monsters", "spells"]] = {
    Cards(places=("monsters",)): "monsters",
    Cards((InZone("main monster"),), ("monsters",)): "monsters",
    Cards((InZone("spell & trap"),), ("spells",)): "spells",
}


def row_of(zones: Cards) -> Literal["monsters", "spells"]:
    if (row := _ROWS.get(changed(zones, whose="both"))) is None:
        raise Unclear("these are not the zones of one row")
    return row
