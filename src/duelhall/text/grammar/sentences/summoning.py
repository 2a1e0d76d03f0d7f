"""How a monster is Summoned: its own procedures, and what it forbids."""

from typing import Any

from duelhall.effects.actions import Apply, RitualSummon
from duelhall.effects.conditions import MovedSo, Not
from duelhall.effects.script import Continuous, OnlyOne, Procedure, SummonLimit
from duelhall.effects.selections import This
from duelhall.effects.statics import Reaction
from duelhall.effects.summons import RevivalCost
from duelhall.effects.terms import FIELD, Action, Cards, Condition, Place, Position, Static, SummonWay, Trait, Who
from duelhall.effects.triggers import On
from duelhall.text.grammar.conditions import controlled, located
from duelhall.text.grammar.joining import excepting
from duelhall.text.grammar.sentences.sentence import REMINDER, statement
from duelhall.text.grammar.verbs.summoning import in_hand
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Ability, RitualTributes, Whole
from duelhall.text.rewriting import MONSTER, all_of, changed, merge
from duelhall.text.shorthand import Decree, LinkedProcedure, SummonOath

# What it forbids

unsummonable = Rule[tuple[Any, ...]]("unsummonable")
unsummonable("Normal Summoned </|or> Set", ("normal", "set"))
unsummonable("Normal Summoned [(but can be [Normal] Set)]", ("normal",))
unsummonable("Special Summoned", ("special",))
unsummonable("Normal or Special Summoned", ("normal", "special"))
unsummonable("Normal or Flip Summoned", ("normal", "flip"))
unsummonable("Flip Summoned", ("flip",))
unsummonable("Summoned", ("normal", "flip", "special"))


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
    "[this <card|monster>] cannot be {unsummonable} [,] {proviso}",
    lambda ways, condition: limit(forbidden=ways, unless=_unless(condition)),
)
statement(
    "[this card] cannot be Special Summoned except from the GY , and only if it was sent there {origin}",
    lambda origin: limit(forbidden=("special",), unless=MovedSo(changed(origin[0], destinations=("grave",)))),
)
statement(
    "[this card] cannot be Special Summoned from {area} , unless you {cost}",
    lambda area, cost: Whole((RevivalCost("", area.places, cost),)),
)
statement("you can only Special Summon {name} once per turn", lambda _: limit(once_per_turn=True))

summoner = Rule[Cards]("summoner", "a card")
summoner("{names}", lambda name: Cards((name,)))
summoner("card effect", Cards())
summoner("a {plain noun} ['s] effect | a {plain noun}", lambda noun: noun)


def _unless(condition: Condition) -> Condition:
    return condition.condition if isinstance(condition, Not) else Not(condition)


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
method("[,] by {cost} [,] {proviso}", lambda cost, condition: (cost, condition))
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


statement(
    "you can Special Summon this card (from {area}) [{arrival}]",
    lambda area, arrival: Whole((procedure(area.places, arrival, None),)),
)
statement(
    "you can {cost} , then Special Summon this card (from {area})",
    lambda cost, area: Whole((procedure(area.places, None, (cost, None)),)),
)


statement(
    "[{proviso} ,] you can Special Summon this card {starting place} [in {position}] to your zone a Link "
    "Monster points to",
    lambda condition, places, position: Whole((LinkedProcedure("", places, condition, position=position),)),
)
statement(
    "you can only control 1 [face-up] {adjectives} monster",
    lambda sort: Whole((OnlyOne("", merge(sort, Cards((MONSTER,), FIELD, "you"))),)),
)


@statement.reads("{static} [,] [during] the turn you Special Summon this card [this way] [{but not}]")
def _oath(statics: tuple[Static, ...], exception: Trait | None) -> Whole:
    decrees = tuple(it for it in excepting(Apply(statics), exception).statics if isinstance(it, Decree))
    if len(decrees) != len(statics) or not all(it.rule.startswith(("cannot", "no battle phase")) for it in decrees):
        raise Unclear("this is not something to do without")
    return Whole((SummonOath("", decrees),))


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
statement(
    "you must also Tribute a {noun} whose Level is {number} or more",
    lambda tributes, levels: _one_tribute(tributes, levels),
)


def _one_tribute(tributes: Cards, levels: int) -> RitualTributes:
    if levels != 1:
        raise Unclear("one monster must have all the Levels")
    return RitualTributes(changed(tributes, whose="you"), False, levels)
