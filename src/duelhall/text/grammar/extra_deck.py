"""Other ways to the Extra Deck's monsters, and monsters that are special as material."""

from typing import Any, TypeVar, cast

from duelhall.effects.actions import Detach, May, SpecialSummon
from duelhall.effects.amounts import Plus, StatOf
from duelhall.effects.script import Limit, SummonLimit
from duelhall.effects.selections import All, MaterialsOf, This
from duelhall.effects.summons import (
    AsksForArchetype,
    Corresponding,
    Inherited,
    LevelAsMaterial,
    MadeWith,
    MaterialFromHand,
    NoSubstitutes,
    OncePerTurnBy,
    OptionalNonTuner,
    OptionalTuner,
    Substitute,
    TributeMaterials,
    WholeTribute,
    XyzOnTop,
)
from duelhall.effects.terms import FIELD, Action, Cards, Condition, SummonWay, Term, Trait
from duelhall.effects.traits import Among, Non, SummonedBy, WithStat
from duelhall.effects.triggers import On
from duelhall.text.grammar.costs import price
from duelhall.text.grammar.joining import deed, excepting
from duelhall.text.grammar.nouns import adjective, as_trait, particular
from duelhall.text.grammar.sentences.leads import clause
from duelhall.text.grammar.sentences.riders import remark
from duelhall.text.grammar.sentences.sentence import REMINDER, statement
from duelhall.text.grammar.statics.subjects import said_of, static
from duelhall.text.grammar.verbs.summoning import from_the_field
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import (
    Amendment,
    Granting,
    Lead,
    Standing,
    Whole,
)
from duelhall.text.rewriting import changed, each_phrase, merge, substitute
from duelhall.text.shorthand import WaysBarred

A = TypeVar("A", bound=Term)

# Substitutes

fusion_material = Rule[None]("fusion material")
fusion_material("[Fusion] Material [Monster]", None)

standing_in = Rule[None]("standing in")
standing_in("you can substitute this card", None)
standing_in("this card [{location}] can be used as a substitute", lambda where: _anywhere_usual(where))


def _anywhere_usual(where: Cards | None) -> None:
    if where and set(where.places) != {"hand", "grave", *FIELD}:
        raise Unclear("a substitute works from the hand, the field and the GY")


named_material = Rule[None]("named material")
named_material("any 1 {fusion material}", lambda _: None)
named_material("any 1 {fusion material} {by its name} on the Fusion Monster Card", lambda *_: None)
Rule[None]("by its name")("mentioned by name | whose name is <specifically listed|mentioned>", None)

statement(
    "{standing in} for {named material} , but the other {fusion material} must be correct",
    Whole((Substitute("", "fusion"),)),
)
statement(
    "a Fusion Summon of this <card|monster> can only be <done|conducted> with the above {fusion material}",
    Whole((NoSubstitutes(""),)),
)
statement(
    "{must} Fusion Summoned with the above {fusion material} [{no other way}]",
    lambda first, *_: Whole((SummonLimit("", only_by=("fusion",), first=first), NoSubstitutes(""))),
)
statement(
    "for a Synchro Summon , you can substitute this card for any 1 {name} Tuner",
    lambda name: Whole((Substitute("", "synchro", name),)),
)
particular(
    "that <mentions|lists> a {name} <Tuner|monster> as [a] [{way}] material",
    lambda name, _: Cards((AsksForArchetype(name),)),
)

price("Tribute {fusion material} on the field , including this face-up card", TributeMaterials())
adjective("corresponding", Cards((Corresponding(),)))

# Levels

as_material = Rule[tuple[Any, Cards]]("as material")
as_material(
    "<when using this card|if this card [on the field|you control] <is|would be> used> as [a] "
    "{=synchro|xyz} Material [for the {way} Summon of a {noun}]",
    lambda way, _, monster: (way, monster or Cards()),
)
as_material(
    "<if|when> this card [you control] <is|would be> used [as [a] [{way}] material] for <a|the> "
    "{=synchro|xyz} Summon [of a {noun}]",
    lambda _, way, monster: (way, monster or Cards()),
)

some_levels = Rule[tuple[int, ...]]("some levels")
some_levels("{number}", lambda level: (level,))
some_levels("{numbers}", lambda levels: levels)

statement(
    "{as material} , reduce <this card's|its> Level by {number}",
    lambda use, by: Whole((LevelAsMaterial("", use[0], use[1], change=-by),)),
)
statement(
    "{as material} , <you can treat it|it can be treated> as a Level {some levels} monster",
    lambda use, levels: Whole((LevelAsMaterial("", use[0], use[1], levels=levels),)),
)


statement(
    "{as material} , 1 {noun} can be used as 1 of the other materials",
    lambda use, cards: _from_the_hand(_for_any(use), cards),
)


statement(
    "{as material} , <you can treat it|it can be treated> as a non-Tuner [monster]",
    lambda use: _non_tuner(_for_any(use)),
)
statement(
    "for this card's Synchro Summon , you can treat 1 {noun} as a Tuner",
    lambda cards: Whole((OptionalTuner("", cards),)),
)

Rule[None]("by a ritual")("with a card effect that requires use of monsters", None)
statement(
    "if you Ritual Summon [exactly 1|a] {plain noun} [{by a ritual}] , this card can be used as the "
    "entire <Tribute|requirement>",
    lambda monster, _: Whole((WholeTribute("", monster),)),
)
particular(
    "attached to {definite} [as [a] material]", lambda holder: Cards((Among(MaterialsOf(holder)),), ("materials",))
)


def _non_tuner(way: Any) -> Whole:
    if way != "synchro":
        raise Unclear("only a Synchro Summon asks for Tuners")
    return Whole((OptionalNonTuner(""),))


def _for_any(use: tuple[Any, Cards]) -> Any:
    if use[1] != Cards():
        raise Unclear("this must hold for any monster that is Summoned")
    return use[0]


def _from_the_hand(way: Any, cards: Cards) -> Whole:
    if way != "synchro" or cards.places != ("hand",):
        raise Unclear("only a Synchro Material can come from the hand")
    return Whole((MaterialFromHand("", way, cards),))


# Special Summons that count as another

treated = Rule[SummonWay]("treated as")
treated("this [Special Summon] is treated as a {way} Summon [. {transfer}]", lambda way, _: way)


def _as_another(way: SummonWay) -> SummonWay:
    if way in ("normal", "tribute", "flip", "special", "pendulum"):
        raise Unclear("a Special Summon cannot count as that")
    return way


def _counting_as(action: A, way: SummonWay) -> A:
    summons = [term for term in action.walk() if isinstance(term, SpecialSummon)]
    if len(summons) != 1:
        raise Unclear("it is not clear which Special Summon is meant")
    counted = changed(summons[0], way=_as_another(way))
    return cast("A", counted) if action is summons[0] else substitute(action, summons[0], counted)


remark("{treated as}", lambda way: Amendment(SpecialSummon, (("way", _as_another(way)),), only=True))
deed("{verb} [{but not}] ({treated as} [.])", lambda action, but, way: _counting_as(excepting(action, but), way))
statement(
    "you can only {=fusion|synchro|xyz|link|ritual} Summon {name} once per turn",
    lambda way, _: Whole((OncePerTurnBy("", way),)),
)

# One Xyz Monster on top of another

transfer = Rule[None]("transfer")
transfer("transfer its materials [to <this card|that monster|the Summoned monster>]", None)
transfer(
    "[if you used an Xyz Monster , any] materials attached to <it|that <monster|target>> also become materials on "
    "<this card|the Summoned monster>",
    None,
)
remark("{transfer}", REMINDER)


@statement.reads(
    "[{=once per turn} ,] [{during} ,] you can also Xyz Summon <this card|{name}> by [{cost} [,] and] using "
    "[a|1] {noun} [as [the] material] [{but not}] [({transfer})]"
)
def _on_top(
    once: str | None,
    time: Condition | None,
    _name: str | None,
    cost: Action | None,
    base: Cards,
    exception: Trait | None,
    _: None,
) -> Whole:
    if base.whose != "you" or "monsters" not in base.places:
        raise Unclear("the material must be a monster that you control")
    limits = (Limit(by_name=True),) if once else ()
    return Whole((XyzOnTop("", merge(base, Cards((exception,)) if exception else None), time, cost, limits),))


verb("detach {how many} materials you control", lambda number: Detach(All(Cards((), ("monsters",), "you")), *number))

verb(
    "Special Summon [from {areas} ,] {chosen} [,] [by] using {definite} as [the] material",
    lambda area, cards, base: SpecialSummon(each_phrase(cards, lambda noun: merge(noun, area)), on_top_of=base),
)
particular(
    "[,] that is {number} Rank higher than {definite}",
    lambda gap, card: Cards((WithStat("rank", "==", Plus(StatOf("rank", card), gap)),)),
)

# Effects that pass to the monster that this card is material for

this_material = Rule[tuple[Cards, bool]]("this material")
"""What it asks of the monster, and whether this card must have been on the field."""
this_material("this card [{=on the field}] as [a] [{way}] material", lambda there, _: (Cards(), bool(there)))
this_material(
    "only this card and other {plain noun} as [{way}] material",
    lambda noun, _: (Cards((Non(MadeWith(Cards((Non(as_trait(noun)),)))),)), False),
)

heir = Rule[Inherited]("heir")
heir(
    "a {plain noun} that was [{ways}] Summoned using {this material}",
    lambda noun, ways, use: Inherited(merge(noun, ways and Cards((SummonedBy(ways),)), use[0]), from_field=use[1]),
)
heir("a {plain noun} that used {this material}", lambda noun, use: Inherited(merge(noun, use[0]), from_field=use[1]))
heir("a {plain noun} that has this card as [a] material", lambda noun: Inherited(noun, attached=True))

statement("{heir} gains <this|these|the following> effects", Granting)
statement("{heir} {predicates}", lambda heir, said: Standing(said_of(This(), said), (heir,)))
clause(
    "{=when|if} it is {way} Summoned",
    lambda word, way: Lead(triggers=(On("summoned", This(), tags=(way,)),), when=word == "when"),
)
deed(
    "immediately after this effect resolves , you can {=synchro|xyz|link} Summon 1 {plain noun}",
    lambda way, monster: May(from_the_field(way, monster, None, None)),
)

# Bans, and materials by name

extra_ways = Rule[tuple[SummonWay, ...]]("extra ways")
extra_ways("{=fusion|ritual|synchro|xyz|link} [{or} {extra ways}]", lambda one, _, others: (one, *(others or ())))
static("{forbidden} {extra ways} Summon", lambda who, ways: (WaysBarred(who, ways),))
