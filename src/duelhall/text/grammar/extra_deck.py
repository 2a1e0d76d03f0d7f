"""Other ways to the Extra Deck's monsters, and monsters that are special as material."""

from typing import Any

from duelhall.effects.actions import Banish, Detach, Discard, Tribute
from duelhall.effects.script import Limit, SummonLimit
from duelhall.effects.selections import All
from duelhall.effects.summons import (
    AsksForArchetype,
    Corresponding,
    LevelAsMaterial,
    NoSubstitutes,
    Substitute,
    Totalling,
    TributeMaterials,
    XyzOnTop,
)
from duelhall.effects.terms import Action, Cards, Condition, Trait
from duelhall.text.grammar.costs import price
from duelhall.text.grammar.nouns import adjective, particular
from duelhall.text.grammar.sentences.riders import remark
from duelhall.text.grammar.sentences.sentence import REMINDER, statement
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import merge, placed

# Substitutes

fusion_material = Rule[None]("fusion material")
fusion_material("[Fusion] Material [Monster]", None)

named_material = Rule[None]("named material")
named_material("any 1 {fusion material}", lambda _: None)
named_material(
    "any 1 {fusion material} <mentioned by name|whose name is specifically listed> on the Fusion Monster Card",
    lambda _: None,
)

statement(
    "<you can substitute this card|this card can be used as a substitute> for {named material} , but the other "
    "{fusion material} must be correct",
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
    "<when using this card|if this card is used> as [a] {=synchro|xyz} Material [for the {way} Summon of a {noun}]",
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
    lambda use, by: Whole((LevelAsMaterial("", *use, change=-by),)),
)
statement(
    "{as material} , <you can treat it|it can be treated> as a Level {some levels} monster",
    lambda use, levels: Whole((LevelAsMaterial("", *use, levels=levels),)),
)


@price.reads("{=discard|tribute|banish} {noun} whose total Levels {ritual levels}")
def _so_many_levels(how: str, cards: Cards, levels: tuple[bool, int | None]) -> Action:
    exactly, total = levels
    if total is None:
        raise Unclear("it does not say how many Levels")
    if how == "discard":
        return Totalling(Discard(placed(All(cards), ("hand",), "you")), total, exactly)
    doing = Tribute if how == "tribute" else Banish
    return Totalling(doing(placed(All(cards), ("monsters",), "you")), total, exactly)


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
    return Whole((XyzOnTop("", merge(base, exception and Cards((exception,))), time, cost, limits),))


verb("detach {how many} materials you control", lambda number: Detach(All(Cards((), ("monsters",), "you")), *number))
