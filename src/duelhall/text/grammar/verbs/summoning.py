"""Verbs that Summon."""

from dataclasses import replace
from typing import Any

from duelhall.cards.card import Attribute, Card, Kind
from duelhall.effects.actions import (
    Apply,
    FusionSummon,
    NormalSummon,
    RitualSummon,
    SpecialSummon,
    SummonTokens,
    SummonWithMaterials,
)
from duelhall.effects.amounts import Count
from duelhall.effects.selections import Choose
from duelhall.effects.statics import Become
from duelhall.effects.summons import IncludingThis
from duelhall.effects.terms import Action, Amount, Cards, Position, Selection, Who
from duelhall.effects.traits import Showing
from duelhall.text.grammar.nouns import singular
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import THEY, Mention
from duelhall.text.rewriting import MONSTER, each_phrase, joined, merge, placed
from duelhall.text.shorthand import SummonSomeTokens, TributeSummon

one_side = Rule[Who]("one side", "a player's field")
one_side("your [side of the] field", "you")
one_side("your opponent's [side of the] field", "opponent")
one_side("its owner's [side of the] field", "its owner")
one_side("their [side of the] field", THEY)

ignoring = Rule[bool]("ignoring")
ignoring("[,] ignoring <its|the|their> Summoning conditions | (ignoring <its|the|their> Summoning conditions)", True)

arrival = Rule[tuple[Position | None, Who]]("arrival", "a battle position")
arrival("[,] in {position}", lambda position: (position, "you"))
arrival("in [face-up] Attack or Defense Position", (None, "you"))
arrival("<to|on> {one side} [in {position}]", lambda whose, position: (position, whose))
arrival("in {position} <to|on> {one side}", lambda position, whose: (position, whose))


@verb.reads("Special Summon {source} [{arrival}] [{ignoring}]")
def _special_summon(cards: Selection, arrival: tuple[Position | None, Who] | None, ignoring: bool | None) -> Action:
    position, to = arrival or (None, "you")
    return SpecialSummon(cards, position, to, ignoring_conditions=bool(ignoring))


verb(
    "Special Summon [,] from {areas} [,] {chosen} [{arrival}]",
    lambda area, cards, arrival: _special_summon(each_phrase(cards, lambda noun: merge(noun, area)), arrival, None),
)


@verb.reads("Special Summon {source} [in {position}] to your zone this card points to [in {position}]")
def _linked(cards: Selection, position: Position | None, after: Position | None) -> Action:
    return SpecialSummon(cards, position or after, linked=True)


facts = Rule[Card]("facts", "a monster's facts in brackets")


@facts.reads("({type} / [{=Tuner} /] {attribute} / Level {number} / ATK {number} / DEF {number})")
def _facts(monster_type: str, tuner: str | None, attribute: Attribute, level: int, atk: int, defense: int) -> Card:
    kinds: frozenset[Kind] = frozenset({"monster", "tuner"} if tuner else {"monster"})
    return Card(0, "", kinds, "", attribute, monster_type, level, atk, defense)


verb(
    "Special Summon {source} [{arrival}] as a Tuner",
    lambda cards, arrival: joined(
        _special_summon(cards, arrival, None), "and if you do", Apply((Become(Mention(), tuner=True),))
    ),
)

tokens = Rule[Amount]("tokens", "a number")
tokens("{number}", lambda count: count)
tokens("a", 1)
tokens("that many | the same number of | an equal number of", Count(Mention(plural=True)))


@verb.reads("Special Summon {tokens} {name} {facts} [{arrival}]")
def _tokens(count: Amount, name: str, facts: Card, arrival: tuple[Position | None, Who] | None) -> Action:
    token = replace(facts, name=singular(name), kinds=facts.kinds | {"normal", "token"})
    return SummonTokens(token, count, *(arrival or (None, "you")))


verb(
    "Special Summon up to {number} {name} {facts} [{arrival}]",
    lambda most, *token: SummonSomeTokens(**vars(_tokens(most, *token))),
)
verb(
    "Special Summon [a number of] {name} {facts} [{arrival}] [,] equal to {amount}",
    lambda name, facts, arrival, count: _tokens(count, name, facts, arrival),
)
verb(
    "immediately after this effect resolves , {tribute summon}",
    lambda action: action,
)


@Rule[Action]("tribute summon").reads("Tribute Summon {group} [in [face-up] Attack Position]")
def _tribute_summon(cards: Selection) -> Action:
    if isinstance(cards, Choose) and "monsters" in cards.cards.places:
        raise Unclear("the position is the one that the monster is Summoned in")
    return TributeSummon(placed(cards, ("hand",), "you"))


@verb.reads(
    "immediately after this effect resolves , {=synchro|xyz|link} Summon [1 {plain noun}] "
    "[[,] using <{=this card you control|materials including this card you control}|[only] {plain noun} you control> "
    "[as [{way}] material]]"
)
def from_the_field(way: Any, monster: Cards | None, materials: Cards | str | None, _: str | None) -> Action:
    if not (monster or materials):
        raise Unclear("it does not say what is Summoned")
    usable = merge(
        materials if isinstance(materials, Cards) else None, Cards((Showing("face-up"),), ("monsters",), "you")
    )
    return SummonWithMaterials(way, merge(monster, Cards((), ("extra",), "you")), usable, isinstance(materials, str))


verb(
    "immediately after this effect resolves , Normal Summon [{=/ Set|or Set}] {chosen}",
    lambda or_set, cards: NormalSummon(placed(cards, ("hand",), "you"), bool(or_set)),
)

fusion_materials = Rule[tuple[Cards, str]]("fusion materials")
fusion_materials("using {noun} [as [Fusion] Material]", lambda noun: (noun, "grave"))
fusion_materials(
    "using {noun} [as [Fusion] Material] , including this card [as [Fusion] Material]",
    lambda noun: (merge(noun, Cards((IncludingThis(),))), "grave"),
)
fusion_materials(
    "by banishing <[the] [Fusion] Materials <mentioned|listed> on it|its materials> {location}",
    lambda place: (merge(Cards((MONSTER,)), place), "banished"),
)
fusion_materials(
    "by shuffling <[the] [Fusion] Materials <mentioned|listed> on it|its materials> {location} into the Deck",
    lambda place: (merge(Cards((MONSTER,)), place), "deck"),
)
verb("Fusion Summon 1 {noun} [,] {fusion materials}", lambda monster, materials: FusionSummon(monster, *materials))

ritual_levels = Rule[tuple[bool, int | None]]("ritual levels")
ritual_levels("equal {number} or more", lambda levels: (False, levels))
ritual_levels("<exactly equal|equal exactly> {number}", lambda levels: (True, levels))
ritual_levels(
    "{=exactly equal|equal exactly|equal or exceed} "
    "<its Level|the Level of the Ritual Monster [you Ritual Summon|you are attempting to Ritual Summon]>",
    lambda how: ("exactly" in how, None),
)
verb(
    "Ritual Summon 1 {noun} [,] by Tributing {noun} whose total Levels {ritual levels}",
    lambda monster, tributes, levels: RitualSummon(in_hand(monster), tributes, *levels),
)


def in_hand(monster: Cards) -> Cards:
    return monster if monster.places else merge(monster, Cards((), ("hand",), "you"))
