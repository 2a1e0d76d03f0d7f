"""Monsters that are special as material."""

from typing import Any

from duelhall.effects.summons import (
    LevelAsMaterial,
    MaterialFromHand,
    OptionalNonTuner,
    OptionalTuner,
    Substitute,
    TributeMaterials,
    WholeTribute,
)
from duelhall.effects.terms import FIELD, Cards
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import cost
from duelhall.text.lower.statements import statement, whole
from duelhall.text.phrases import Whole
from duelhall.text.unclear import Unclear

# Substitutes

named_material = Meaning[None]("named material")
named_material("{any material}(any count:1)", lambda _: None)
named_material(
    "{named material}(<that:mentioned(by-name on:monster-card(the fusion)),"
    " whose:listed|mentioned(subject:name [specifically] on:monster-card(the fusion))>)",
    lambda _: None,
)

others_correct = Meaning[None]("others correct")
others_correct("be(subject:{any material}(the other) must object:correct)", lambda _: None)

statement(
    "but(subject:you can 1:substitute(object:card(this) for:{named material}) 2:{others correct})",
    lambda *_: whole(Substitute("", "fusion")),
)


@statement.case(
    "but(1:used(subject:card(this [{location}]) can as:substitute for:{named material}) 2:{others correct})"
)
def _standing_in(where: Cards | None, *_: None) -> Whole:
    if where and set(where.places) != {"hand", "grave", *FIELD}:
        raise Unclear("a substitute works from the hand, the field and the GY")
    return whole(Substitute("", "fusion"))


statement(
    "substitute(for:summon(way:synchro) subject:you can object:card(this) for:tuner(any count:1 #name))",
    lambda name: whole(Substitute("", "synchro", name)),
)
statement(
    "used(if:summon(subject:you way:ritual object:{noun}(count:1(exactly))"
    " [with:effect(kind:card that:require(object:use(of:monster)))])"
    " subject:card(this) can as:requirement|tribute(entire))",
    lambda monster: whole(WholeTribute("", monster)),
)
cost("tribute(object:material(fusion on:field including:card(this face-up)))", TributeMaterials())

# For a Synchro or Xyz Summon

Use = tuple[Any, Cards]
"""The way, and the monster that is Summoned."""

as_material = Meaning[Use]("used as material")
as_material("used(subject:card(this [<on:field, that:control(subject:you)>]) [would])", (None, Cards()))
as_material("{used as material}(as:material([a] synchro))", lambda use: ("synchro", use[1]))
as_material(
    "{used as material}(for:summon(way:{=synchro|xyz} [of:{noun}(a)]))",
    lambda _, way, monster: (way, monster or Cards()),
)

treating = Meaning[None]("may treat it")
treating("treat(subject:you can object:it)", None)
treating("treated(subject:it can)", None)


@statement.case("{may treat it}(if:{used as material} as:monster(a level(count:{results})))")
def _as_of_a_level(_: None, use: Use, levels: tuple[int, ...]) -> Whole:
    if use[0] is None:
        raise Unclear("it does not say for which Summon")
    return whole(LevelAsMaterial("", *use, levels=levels))


def _for_any_synchro(use: Use) -> None:
    if use != ("synchro", Cards()):
        raise Unclear("this must hold for any Synchro Summon")


@statement.case("{may treat it}(if:{used as material} as:monster(a tuner(non)))")
def _as_no_tuner(_: None, use: Use) -> Whole:
    _for_any_synchro(use)
    return whole(OptionalNonTuner(""))


@statement.case("used(if:{used as material} subject:{noun}(count:1) can as:material(some:1 the other))")
def _with_one_from_the_hand(use: Use, cards: Cards) -> Whole:
    _for_any_synchro(use)
    if cards.places != ("hand",):
        raise Unclear("only a material from the hand can be added so")
    return whole(MaterialFromHand("", "synchro", cards))


statement(
    "treat(for:summon(of:card(this) way:synchro) subject:you can object:{noun}(count:1) as:tuner(a))",
    lambda cards: whole(OptionalTuner("", cards)),
)
