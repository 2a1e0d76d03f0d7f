"""Monsters that are special as material."""

from typing import Any, cast

from duelhall.effects.conditions import Not
from duelhall.effects.materials import DoubleMaterial, MaterialsMustBe, MaterialsPassFor, OtherMaterialsMustBe
from duelhall.effects.script import Continuous
from duelhall.effects.selections import All, Each, This
from duelhall.effects.statics import Amend, Replace
from duelhall.effects.summons import LevelAsMaterial, OptionalNonTuner, Substitute, TributeMaterials, WholeTribute
from duelhall.effects.terms import FIELD, Cards, Selection, Static, Term, Who
from duelhall.effects.traits import Either, Non, OfKind, OnlyIf, OwnedBy, WithStat
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.conditions.history import THIS_WAY
from duelhall.text.lower.meanings import cost, statics
from duelhall.text.lower.nouns.adjectives import as_trait
from duelhall.text.lower.statements import statement, whole
from duelhall.text.lower.statics.diversions import _BANISHED
from duelhall.text.lower.statics.immunities import Served, used_as_material
from duelhall.text.lower.statics.subjects import Statics, never, said_of
from duelhall.text.phrases import Sentence, Standing, Whole
from duelhall.text.rewriting import MONSTER, changed
from duelhall.text.unclear import Unclear

# Substitutes

named_material = Meaning[None]("named material")
named_material("{any material}(any count:1)", lambda _: None)
named_material(
    "{named material}(<that:mentioned(on:monster-card(the fusion)),"
    " whose:mentioned(subject:name on:monster-card(the fusion))>)",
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
    " [by:effect(kind:card that:require(object:use(of:monster)))])"
    " subject:card(this [that:{=control}(subject:you)]) can as:requirement|tribute(entire))",
    lambda monster, on_field: whole(WholeTribute("", monster, bool(on_field))),
)
cost("tribute(object:material(fusion on:field including:card(this face-up)))", TributeMaterials())

# For a Synchro or Xyz Summon

Use = tuple[Any, Cards]
"""The way, and the monster that is Summoned."""

as_material = Meaning[Use]("used as material")
as_material("used([subject:card(this [<on:field, that:control(subject:you)>])] [would])", (None, Cards()))
as_material("use([subject:you] object:card(this [that:control(subject:you)]))", (None, Cards()))
as_material("{used as material}(for:{indefinite})", lambda use, monster: (use[0], monster), order=1)
as_material("{used as material}(as:material([a] synchro))", lambda use: ("synchro", use[1]))
as_material(
    "{used as material}(for:summon(way:{=synchro|xyz} [of:{noun}(a)]))",
    lambda _, way, monster: (way, monster or Cards()),
)

treating = Meaning[None]("may treat it")
treating("treat(subject:you can object:it)", None)
treating("treated(<subject:it, subject:card(this [on:field])> can)", None)


@statement.case("{may treat it}(if|when:{used as material} as:monster(a level(count:{results})))")
def _as_of_a_level(_: None, use: Use, levels: tuple[int, ...]) -> Whole:
    if use[0] is None:
        raise Unclear("it does not say for which Summon")
    return whole(LevelAsMaterial("", *use, levels=levels))


@statement.case("{may treat it}(if|when:{used as material} as:monster(a tuner(non)))")
def _as_no_tuner(_: None, use: Use) -> Whole:
    if use[0] != "synchro":
        raise Unclear("only a Synchro Summon asks for a non-Tuner")
    return whole(OptionalNonTuner("", use[1]))


@statement.case(
    "treat(for:summon(of:card(this) way:synchro|xyz) subject:you can object:{noun}([count:1]) as:{noun}([a])"
    " [for:material])",
    "treat(if:use(subject:you object:{noun}(a [with:level]) for:summon(way:xyz of:card(this))) object:it"
    " as:{qualifier})",
)
def _passing_for(cards: Cards, guise: Cards) -> Whole:
    level = next((it.amount for it in guise.traits if isinstance(it, WithStat)), None)
    tuner = OfKind(("tuner",))
    if not set(guise.traits) <= {MONSTER, tuner, WithStat("level", "==", level or 0)} or isinstance(level, Term):
        raise Unclear("a material can pass only for a Tuner, or for one of another Level")
    return whole(MaterialsPassFor("", cards, level, tuner in guise.traits))


statement(
    "treat(when:used(subject:card(this) as:material(synchro)) subject:you can"
    " object:and(1:it 2:material(all other synchro with:level)) as:monster(level(count:#number)))",
    lambda level: whole(LevelAsMaterial("", "synchro", levels=(level,), all_together=True)),
)


# Its fellows

fellows = Meaning[tuple[Any, Cards]]("other materials")
"""The way, if it is said, and what they are to be."""
fellows(
    "be(subject:material([all] [the] other [{=synchro}]) [must] <object:{noun}, object:{qualifier}>)",
    lambda way, cards: (way, cards),
)
fellows("{other materials}(can not)", lambda said: (said[0], Cards((Non(as_trait(said[1])),))), order=1)


@statement.case("{other materials}([if|when:{used as material}])")
def _others_must_be(said: tuple[Any, Cards], use: Use | None = None) -> Whole:
    way = said[0] or (use and use[0])
    if not way or said[1].places or (use and use[1] != Cards()):
        raise Unclear("it does not say for which Summon")
    return whole(OtherMaterialsMustBe("", (way,), said[1]))


@statement.case("{material for}(can not unless:{other materials})")
def _only_with(served: tuple[tuple[Any, ...], Cards | None], said: tuple[Any, Cards]) -> Whole:
    if served[1] or said[1].places:
        raise Unclear("it does not say for which Summon")
    return whole(OtherMaterialsMustBe("", served[0], said[1]))


@statics.case("banish(if:{move}(subject:{definite}) object:it)", order=-1)
def _banished_instead(moves: tuple[On, ...], card: Selection) -> tuple[Static, ...]:
    if not all("material" in on.tags for on in moves):
        raise Unclear("it may be done instead, or afterwards")
    return tuple(Replace(changed(on, card=Each()), Amend(destination="banished"), card) for on in moves)


@statement.case("and(1:{material for}(can not) 2:{other materials})")
def _only_for_and_with(served: Served, said: tuple[Any, Cards]) -> Whole:
    barred = Continuous("", said_of(never(*used_as_material(served)), This()), ("monsters",))
    return whole(barred, *_only_with((served[0], None), said).effects)


@statement.case("{other materials}(if:used(subject:card(this that:summoned(this-way)) as:material(synchro)))")
def _if_summoned_so(said: tuple[Any, Cards]) -> Whole:
    return _only_with((("synchro",), None), (said[0], Cards((Either((as_trait(said[1]), OnlyIf(Not(THIS_WAY)))),))))


statement(
    "use(for:summon(of:card(this) way:{ways}) subject:you can only object:{noun} as:material)",
    lambda _, cards: whole(MaterialsMustBe("", cards)),
)

statement(
    "treated([subject:card(this)] can as:material(count:2)"
    " for:summon(way:xyz of:{noun}(a that:require(object:material(count:3(or-more))))))",
    lambda monster: whole(DoubleMaterial("", monster)),
)


@statement.case("summon(can not way:special object:{noun}(except:{noun}) using:card(this) as:material)")
def _for_no_other(kinds: Cards, spared: Cards) -> Sentence:
    if not (ways := [way for it in kinds.traits if isinstance(it, OfKind) for way in it.kinds if way != "monster"]):
        raise Unclear("it does not say for which Summon")
    barred = used_as_material((cast("Any", tuple(ways)), Cards((Non(as_trait(spared)),))))
    return Standing(said_of(never(*barred), This()))


@statics.case("banished(subject:and(1:spell 2:trap that:sent(from:field to:gy(of:{player}))) instead)")
def _spells_and_traps_banished(whose: Who) -> Statics:
    such = Cards((OfKind(("spell", "trap")), OwnedBy(whose)))
    return (Replace(On("moved", All(such), origins=FIELD, destinations=("grave",)), _BANISHED),)
