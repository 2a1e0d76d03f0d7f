"""How a monster is Summoned: its own procedures, and what it forbids."""

from dataclasses import replace
from typing import Any

from duelhall.cards.card import Card
from duelhall.effects.actions import Apply, RitualSummon, SummonAsMonster
from duelhall.effects.script import Continuous, Procedure, SummonLimit, TributeRule
from duelhall.effects.selections import This
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import Action, Cards, Condition, Place, Position, SummonWay, Who
from duelhall.effects.triggers import On
from duelhall.text.grammar.conditions import controlled, located
from duelhall.text.grammar.sentences.sentence import REMINDER, statement
from duelhall.text.grammar.verbs.summoning import in_hand
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Ability, Lead, RitualTributes, Whole
from duelhall.text.rewriting import MONSTER, all_of, changed

# What it forbids

unsummonable = Rule[tuple[Any, ...]]("unsummonable")
unsummonable("Normal Summoned </|or> Set", ("normal", "set"))
unsummonable("Normal Summoned [(but can be [Normal] Set)]", ("normal",))
unsummonable("Special Summoned", ("special",))
unsummonable("Normal or Special Summoned", ("normal", "special"))
unsummonable("Normal or Flip Summoned", ("normal", "flip"))
unsummonable("Flip Summoned", ("flip",))

this_monster = Rule[None]("this monster")
this_monster("this <card|monster>", None)


def limit(**fields: Any) -> Whole:
    return Whole((SummonLimit("", **fields),))


statement("[this <card|monster>] cannot be {unsummonable}", lambda ways: limit(forbidden=ways))
statement(
    "[this <card|monster>] cannot be Special Summoned [,] except by its own effect",
    limit(only_by=("own effect",)),
)
statement("[this <card|monster>] cannot be Special Summoned from {area}", lambda area: limit(not_from=area.places))

must = Rule[bool]("must")
"""Whether the rule holds only for the first Summon."""
must("[this card] must first be", True)
must("[this card] must be | this <card|monster> can only be", False)

no_other_way = Rule[None]("no other way")
no_other_way("[,] and cannot be Special Summoned by other ways", None)

statement("{must} {way} Summoned [{no other way}]", lambda first, way, _: _only_by(way, first))
statement("this card cannot be Special Summoned [,] except by {way} Summon", lambda way: _only_by(way, first=False))
statement(
    "{must} Special Summoned <by|with> its own effect [{no other way}]",
    lambda first, _: limit(only_by=("own effect",), first=first),
)


statement(
    "<{must}|{=this card cannot be|cannot be}> Special Summoned [[,] {=except}] <with|by> [the effect of] "
    "{summoner} [{no other way}]",
    lambda first, unless, cards, _: _by_effect(first, unless, cards),
)
statement(
    "[this card] cannot be Normal Summoned [,] unless {condition}",
    lambda condition: limit(forbidden=("normal",), unless=condition),
)
statement("you can only Special Summon {name} once per turn", lambda _: limit(once_per_turn=True))

summoner = Rule[Cards]("summoner", "a card")
summoner("{names}", lambda name: Cards((name,)))
summoner("card effect", Cards())
summoner("a {plain noun} ['s] effect | a {plain noun}", lambda noun: noun)


def _by_effect(first: bool | str, unless: str | None, cards: Cards) -> Whole:
    if isinstance(first, str) != bool(unless):
        raise Unclear("“except” goes with “cannot”")
    return limit(only_by=("effect",), first=first is True, by_cards=cards)


def _only_by(way: SummonWay, first: bool) -> Whole:
    if way in ("normal", "tribute", "flip", "special"):
        raise Unclear("it does not say how")
    return limit(only_by=(way,), first=first)


# Its own procedures

starting = Rule[tuple[Place, ...]]("starting place")
starting("(from {area}) | from {area}", lambda area: area.places)

method = Rule[tuple[Action | None, Condition | None]]("method", "“by” and a cost")
method("[,] by {cost}", lambda cost: (cost, None))
method("by having {presences}", lambda what: (None, located(what, Cards(whose="you"))))
method("by controlling {presences}", lambda what: (None, located(what, controlled("you"))))
method("[,] {proviso}", lambda condition: (None, condition))


def procedure(
    places: tuple[Place, ...] | None,
    arrival: tuple[Position | None, Who] | None,
    method: tuple[Action | None, Condition | None] | None,
    condition: Condition | None = None,
) -> Procedure:
    cost, proviso = method or (None, None)
    position, to = arrival or (None, "you")
    return Procedure("", places or ("hand",), all_of((condition, proviso)), cost, position, to)


@statement.reads("[{proviso} ,] you can Special Summon <this card|it> [{starting place}] [{arrival}] [{method}]")
def _may_summon(condition: Condition | None, places: Any, arrival: Any, method: Any) -> Whole:
    if not (condition or method) or not (places or method):
        raise Unclear("it does not say when, or from where")
    return Whole((procedure(places, arrival, method, condition),))


@statement.reads(
    "<{must}|{=this card cannot be|cannot be}> Special Summoned [{starting place}] [{arrival}] [[,] {=except}] "
    "{method} [{no other way}]"
)
def _must_summon(first: bool | str, places: Any, arrival: Any, unless: str | None, method: Any, _: None) -> Whole:
    if isinstance(first, str) != bool(unless):
        raise Unclear("“except” goes with “cannot”")
    return Whole((SummonLimit("", only_by=("procedure",), first=first is True), procedure(places, arrival, method)))


statement(
    "{must} either {way} Summoned [,] or Special Summoned [{starting place}] {method} [{no other way}]",
    lambda first, way, places, method, _: Whole(
        (SummonLimit("", only_by=(way, "procedure"), first=first), procedure(places, None, method))
    ),
)


@statement.reads(
    "[{proviso} ,] you can Special Summon this card {starting place} [{arrival}] [{method}] , <but|and "
    "if you do ,> {resolution}"
)
def _may_summon_but(condition: Condition | None, places: Any, arrival: Any, method: Any, action: Action) -> Whole:
    if not isinstance(action, Apply):
        raise Unclear("only something that lasts can come with a Summon")
    price = Reaction(On("summoned", This(), This(), tags=("special",)), action)
    return Whole((procedure(places, arrival, method, condition), Continuous("", (price,), ("monsters",))))


normal_summon = Rule[bool]("normal summon")
normal_summon("Normal Summon [{=/ Set|or Set}] this card", bool)

statement(
    "[{proviso} ,] you can {normal summon} without Tributing",
    lambda condition, or_set: Whole((TributeRule("", 0, or_set=or_set, condition=condition),)),
)
statement(
    "[{proviso} ,] you can Tribute Summon this card [{=face-up|in [face-up] Attack Position}] by "
    "Tributing {number} {noun}",
    lambda condition, up, count, noun: Whole((TributeRule("", count, False, not up, condition, noun),)),
)
statement(
    "[{proviso} ,] you can Tribute Summon [{=(but not Set)}] this card [{=face-up}] with {number} Tribute",
    lambda condition, not_set, up, count: Whole((TributeRule("", count, False, not (not_set or up), condition),)),
)


@statement.reads("[{proviso} ,] you can Normal Summon this card without Tributing , but {resolution}")
def _untributed_but(condition: Condition | None, action: Action) -> Whole:
    if not isinstance(action, Apply):
        raise Unclear("only something that lasts can come with a Summon")
    price = Reaction(On("summoned", This(), tags=("normal",), no_tag=("tribute",)), action)
    return Whole((TributeRule("", 0, condition=condition), Continuous("", (price,), ("monsters",))))


statement(
    "[this card] requires {number} Tributes to Normal Summon [{=/ Set|or Set}]",
    lambda count, or_set: Whole((TributeRule("", count, required=True, or_set=bool(or_set)),)),
)

# Trap Monsters


@statement.reads(
    "[{lead} :] Special Summon this card [in {position}] as a Normal Monster {facts} (this card is also still a Trap)"
)
def _as_monster(lead: Lead | None, position: Position | None, facts: Card) -> Ability:
    monster = replace(facts, kinds=facts.kinds | {"normal", "trap", "continuous"})
    return Ability(changed(lead or Lead(), on_activation=True), action=SummonAsMonster(monster, position))


# Rituals

statement("you can Ritual Summon this card with <{names}|<a|any> {plain noun}>", lambda _: REMINDER)
statement(
    "this <card|monster> can only be Ritual Summoned with the Ritual <Spell|Magic> Card [,] {name}",
    lambda _: REMINDER,
)
statement(
    "this card <is|can be> used to Ritual Summon [any|1|any 1] {noun}",
    lambda monster: Ability(action=RitualSummon(in_hand(monster), Cards())),
)
statement(
    "you must also Tribute {noun} whose total Levels {ritual levels}",
    lambda tributes, levels: RitualTributes(changed(tributes, whose="you"), *levels),
)
statement(
    "you must also <offer|Tribute> monsters whose total <Levels|Level Stars> {ritual levels} [as a "
    "Tribute] from the field or your hand",
    lambda levels: RitualTributes(Cards((MONSTER,), ("hand", "monsters"), "you"), *levels),
)
